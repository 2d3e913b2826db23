import type { VNode } from 'preact';
import { generators } from '../core/generators/table.ts';
import { shapes } from '../core/grid/shapes.ts';
import { levels } from '../game/levels.ts';
import { showTab, solve } from '../store/lesson.ts';
import { newMaze, openDaily } from '../store/mazes.ts';
import { openDialog, showOptions } from '../store/messages.ts';
import { shareMaze } from '../store/share.ts';
import { TABS, type State } from '../store/state.ts';
import { Button } from './kit/button.tsx';
import { Icon } from './kit/icon.tsx';
import { useStore } from './use-store.ts';

const TAB_TITLES = { play: 'Play', learn: 'Learn', make: 'Make' };

export function Header(): VNode {
  const summary = useStore(describeMaze);
  const optionsOpen = useStore((state) => state.optionsOpen === true);
  return (
    <header class="masthead">
      <h1>
        clew<span aria-hidden="true">.</span>
      </h1>
      <Tabs />
      <div class="about">
        <button
          type="button"
          class="button quiet summary"
          aria-expanded={optionsOpen}
          title="Seed, size, level, shape and algorithm"
          onClick={() => showOptions(!optionsOpen)}
        >
          <span class="unseen">Maze options: </span>
          <span class="label">{summary}</span>
          <Icon name="down" />
        </button>
        <Button
          label="Daily"
          title="Today’s maze"
          icon="calendar"
          bare="narrow"
          look="quiet"
          onClick={openDaily}
        />
        <Button
          label="Settings"
          icon="settings"
          bare="always"
          look="quiet"
          onClick={() => openDialog('settings')}
        />
        <span class="with-keyboard">
          <Button
            label="Keys"
            icon="keys"
            bare="always"
            look="quiet"
            onClick={() => openDialog('keys')}
          />
        </span>
      </div>
      <div class="actions">
        <Button label="New maze" onClick={newMaze} />
        <Button label="Share" onClick={shareMaze} />
        <Button label="Solve" look="primary" onClick={solve} />
      </div>
    </header>
  );
}

function Tabs(): VNode {
  const current = useStore((state) => state.tab);
  const onKeyDown = (event: KeyboardEvent): void => {
    const turn = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (!turn) return;
    event.preventDefault();
    const tab = TABS.at((TABS.indexOf(current) + turn) % TABS.length)!;
    showTab(tab);
    document.getElementById(`tab-${tab}`)?.focus();
  };
  return (
    <div role="tablist" aria-label="Mode" class="segmented tabs">
      {TABS.map((tab) => (
        <button
          key={tab}
          type="button"
          role="tab"
          id={`tab-${tab}`}
          class="button"
          aria-selected={tab === current}
          aria-controls="tab-panel"
          tabindex={tab === current ? 0 : -1}
          onKeyDown={onKeyDown}
          onClick={({ currentTarget, detail }) => {
            showTab(tab);
            // After a click, the arrow keys are for the maze, not for the tabs.
            if (detail > 0) currentTarget.blur();
          }}
        >
          {TAB_TITLES[tab]}
        </button>
      ))}
    </div>
  );
}

function describeMaze({ maze, origin }: State): string {
  if (!maze) return 'Maze';
  const { shape, columns, rows } = maze.grid.plan;
  const size = shapes[shape].round ? `${rows} rings` : `${columns} × ${rows}`;
  if (origin.daily) return `Daily ${origin.daily} · ${size}`;
  if (!maze.recipe) return `Own maze · ${size}`;
  const kind = origin.level ? levels[origin.level] : generators[maze.recipe.algo];
  return `${maze.recipe.seed} · ${size} · ${kind.title}`;
}
