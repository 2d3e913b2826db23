import type { VNode } from 'preact';
import { newMaze, openDaily } from '../store/mazes/recipes.ts';
import { openDialog, showChooser } from '../store/messages.ts';
import { tabOf } from '../store/mode.ts';
import { today } from '../store/profile.ts';
import { shareMaze } from '../store/share.ts';
import { showTab } from '../store/tabs.ts';
import { Button, IconButton } from './kit/button.tsx';
import { Icon } from './kit/icon.tsx';
import { Tabs } from './kit/tabs.tsx';
import { Logo } from './logo.tsx';
import { MainAction } from './main-action.tsx';
import { describeMaze } from './maze-names.ts';
import { useApp, useStore, useWords } from './use-store.ts';

export function Header(): VNode {
  const t = useWords();
  const app = useApp();
  const summary = useStore(({ current, mode, picture }) => {
    if (mode.kind === 'picture') return picture!.file.name;
    return current ? describeMaze(t, current) : t.mazes.any;
  });
  const choosing = useStore((state) => state.chooser !== undefined);
  // From today's maze, the button leads on to the puzzle and the calendar.
  const onTodays = useStore(
    ({ current }) => current?.daily === today(app) && !current.maze.puzzle && !current.view,
  );
  const home = useStore(({ current }) => {
    if (current?.journey) return 'journey';
    return current?.daily ? 'daily' : 'free';
  });
  const tab = useStore(({ mode }) => tabOf(mode));
  return (
    <header class="masthead">
      <h1>
        <Logo />
      </h1>
      <Tabs
        label={t.page.mode}
        panel="tab-panel"
        titles={t.tabs}
        chosen={tab}
        onChoose={(chosen) => showTab(app, chosen)}
      />
      <div class="about">
        <button
          type="button"
          class="button quiet summary"
          aria-label={t.page.choose}
          aria-describedby="maze-name"
          aria-expanded={choosing}
          title={t.page.chooseHelp}
          onClick={() => showChooser(app, choosing ? undefined : home)}
        >
          <span id="maze-name" class="label">
            {summary}
          </span>
          <Icon name="down" />
        </button>
        <Button
          label={t.page.daily}
          title={t.page.dailyHelp}
          icon="calendar"
          bare="narrow"
          look="quiet"
          onClick={() => (onTodays ? showChooser(app, 'daily') : openDaily(app))}
        />
        <IconButton
          label={t.page.settings}
          icon="settings"
          look="quiet"
          onClick={() => openDialog(app, { kind: 'settings' })}
        />
        <span class="with-keyboard">
          <IconButton
            label={t.page.keys}
            icon="keys"
            look="quiet"
            onClick={() => openDialog(app, { kind: 'keys' })}
          />
        </span>
      </div>
      <div class="actions">
        <Button label={t.page.newMaze} onClick={() => newMaze(app)} />
        <Button label={t.page.share} onClick={() => shareMaze(app)} />
        <MainAction />
      </div>
    </header>
  );
}
