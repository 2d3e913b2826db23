import type { VNode } from 'preact';
import { newMaze, openDaily } from '../store/mazes/recipes.ts';
import { openDialog, showChooser } from '../store/messages.ts';
import { tabOf } from '../store/mode.ts';
import { solve } from '../store/play/aids.ts';
import { shareMaze } from '../store/share.ts';
import { showTab } from '../store/tabs.ts';
import { Button } from './kit/button.tsx';
import { Icon } from './kit/icon.tsx';
import { Tabs } from './kit/tabs.tsx';
import { Logo } from './logo.tsx';
import { describeMaze } from './maze-names.ts';
import { useApp, useStore } from './use-store.ts';

const TAB_TITLES = { play: 'Play', learn: 'Learn', make: 'Make' };

export function Header(): VNode {
  const app = useApp();
  const summary = useStore(({ current }) => (current ? describeMaze(current) : 'Maze'));
  const choosing = useStore((state) => state.chooser !== undefined);
  const tab = useStore(({ mode }) => tabOf(mode));
  return (
    <header class="masthead">
      <h1>
        <Logo />
      </h1>
      <Tabs
        label="Mode"
        panel="tab-panel"
        titles={TAB_TITLES}
        chosen={tab}
        onChoose={(chosen) => showTab(app, chosen)}
      />
      <div class="about">
        <button
          type="button"
          class="button quiet summary"
          aria-label="Choose a maze"
          aria-describedby="maze-name"
          aria-expanded={choosing}
          title="Choose a maze: a level, a size, a shape, or one of your own"
          onClick={() => showChooser(app, choosing ? undefined : 'free')}
        >
          <span id="maze-name" class="label">
            {summary}
          </span>
          <Icon name="down" />
        </button>
        <Button
          label="Daily"
          title="Today’s maze"
          icon="calendar"
          bare="narrow"
          look="quiet"
          onClick={() => openDaily(app)}
        />
        <Button
          label="Settings"
          icon="settings"
          bare="always"
          look="quiet"
          onClick={() => openDialog(app, { kind: 'settings' })}
        />
        <span class="with-keyboard">
          <Button
            label="Keys"
            icon="keys"
            bare="always"
            look="quiet"
            onClick={() => openDialog(app, { kind: 'keys' })}
          />
        </span>
      </div>
      <div class="actions">
        <Button label="New maze" onClick={() => newMaze(app)} />
        <Button label="Share" onClick={() => shareMaze(app)} />
        <Button
          label="Solve"
          title="Watch it being solved. That counts as help."
          look="primary"
          onClick={() => solve(app)}
        />
      </div>
    </header>
  );
}
