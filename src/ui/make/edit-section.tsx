import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { themes } from '../../draw/themes.ts';
import { warningColour } from '../../draw/tints.ts';
import { brushRefusal } from '../../editor/brushes.ts';
import { showsPath } from '../../store/editor-view.ts';
import { rework } from '../../store/editor.ts';
import { making } from '../../store/making.ts';
import { themeOf } from '../../store/settings.ts';
import { Button } from '../kit/button.tsx';
import { Card, Facts } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { Legend } from '../kit/legend.tsx';
import { useStore } from '../use-store.ts';
import { brushes } from './brushes.ts';
import { useMaking } from './use-making.ts';

const KEYS = [
  ['Move the cursor', 'Arrows'],
  ['Draw or erase a wall', 'Shift + arrow'],
  ['Choose a tool', '1 to 6'],
  ['Use it on the cell', 'Space'],
  ['Undo, redo', 'Ctrl + Z, Ctrl + Y'],
] as const;

export function EditSection({ maze }: { maze: Maze }): VNode {
  const state = useMaking();
  const theme = themes[useStore(themeOf)];
  const { title, help } = brushes[state.brush];
  const noMask = brushRefusal('mask', maze.grid);
  return (
    <>
      <div class="card stack">
        <div class="button-row">
          <Button label="Start from blank" onClick={() => rework('blank')} />
          <Button
            label="Connect"
            title="Join every cell to the start, with the fewest openings"
            disabled={state.inspection?.cutOff === 0}
            onClick={() => rework('connect')}
          />
        </div>
        <Toggle
          label="Show the path"
          on={showsPath(state, maze)}
          onChange={(showPath) => making.setState({ showPath })}
        />
        <Legend
          swatches={[
            { name: 'Shortest path', colour: theme.guide, sign: 'guide' },
            { name: 'Cut off from the start', colour: warningColour(theme), sign: 'cross' },
          ]}
        />
      </div>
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
