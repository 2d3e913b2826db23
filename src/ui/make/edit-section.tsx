import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { themes } from '../../draw/themes.ts';
import { warningColour } from '../../draw/tints.ts';
import { brushRefusal } from '../../editor/brushes.ts';
import { helpWouldCount } from '../../store/help.ts';
import { changeEditor, rework } from '../../store/make/editor.ts';
import { showChooser } from '../../store/messages.ts';
import { modeIf } from '../../store/mode.ts';
import { themeOf } from '../../store/profile.ts';
import { Button } from '../kit/button.tsx';
import { Card, Facts } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { Legend } from '../kit/legend.tsx';
import { useApp, useStore } from '../use-store.ts';
import { brushes } from './brushes.ts';

const KEYS = [
  ['Move the cursor', 'Arrows'],
  ['Draw or erase a wall', 'Shift + arrow'],
  ['Choose a tool', '1 to 6'],
  ['Use it on the cell', 'Space'],
  ['Undo, redo', 'Ctrl + Z, Ctrl + Y'],
] as const;

export function EditSection({ maze }: { maze: Maze }): VNode {
  const app = useApp();
  const state = useStore(({ editor }) => editor);
  const connected = useStore(({ mode }) => modeIf('make', mode)?.inspection?.cutOff === 0);
  const kept = useStore(({ current }) => current?.own !== undefined);
  const costly = useStore(helpWouldCount) && state.past.length === 0;
  const theme = themes[useStore(themeOf)];
  const { title, help } = brushes[state.brush];
  const noMask = brushRefusal('mask', maze.grid);
  return (
    <>
      <div class="card stack">
        <div class="button-row">
          <Button label="Start from blank" onClick={() => rework(app, 'blank')} />
          <Button
            label="Connect"
            title="Join every cell to the start, with the fewest openings"
            disabled={connected}
            onClick={() => rework(app, 'connect')}
          />
        </div>
        <Toggle
          label={costly ? 'Show the path (counts as help)' : 'Show the path'}
          on={state.showPath}
          onChange={(showPath) => changeEditor(app, { showPath })}
        />
        <Legend
          swatches={[
            { name: 'Shortest path', colour: theme.guide, sign: 'guide' },
            { name: 'Cut off from the start', colour: warningColour(theme), sign: 'cross' },
          ]}
        />
      </div>
      {kept && (
        <Button
          label="Kept under Mine"
          icon="forward"
          look="quiet"
          onClick={() => showChooser(app, 'mine')}
        />
      )}
      <Card title={title}>
        <p>{help}</p>
        {noMask && <p class="muted small">{noMask}</p>}
        <p class="muted small with-touch">Two fingers move and zoom the maze.</p>
      </Card>
      <div class="with-keyboard">
        <Card title="Keys">
          <Facts facts={KEYS} />
          <p class="muted small">The wheel zooms; the right button pans.</p>
        </Card>
      </div>
    </>
  );
}
