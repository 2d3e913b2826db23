import type { VNode } from 'preact';
import { counted, grouped } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { BRUSHES, brushRefusal } from '../../editor/brushes.ts';
import type { Inspection } from '../../editor/inspection.ts';
import { chooseBrush, redoEdit, undoEdit } from '../../store/make/editor.ts';
import { modeIf } from '../../store/mode.ts';
import { Button } from '../kit/button.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { useApp, useStore } from '../use-store.ts';
import { brushes } from './brushes.ts';

/** Whether the maze can be solved, and what the keys last did. */
export function Verdict({ maze }: { maze: Maze }): VNode {
  const app = useApp();
  const { brush, past, future } = useStore(({ editor }) => editor);
  const { inspection, draft, said } = useStore(({ mode }) => modeIf('make', mode)) ?? {};
  const found = inspection?.maze === (draft ?? maze) ? inspection : undefined;
  return (
    <div class="verdict-row">
      <div>
        <p role="status" aria-label="Verdict" aria-busy={draft !== undefined}>
          {found ? <Solvability found={found} cells={found.maze.grid.cellCount} /> : 'Checking…'}
        </p>
        <p role="status" aria-label="Editor" class="muted small">
          {said ?? (
            <span class="unseen">{brushes[brush].title} tool. Arrow keys move the cursor.</span>
          )}
        </p>
      </div>
      <Button
        label="Undo"
        icon="undo"
        bare="always"
        disabled={!past.length}
        onClick={() => undoEdit(app)}
      />
      <Button
        label="Redo"
        icon="redo"
        bare="always"
        disabled={!future.length}
        onClick={() => redoEdit(app)}
      />
    </div>
  );
}

function Solvability({
  found: { moves, cutOff },
  cells,
}: {
  found: Inspection;
  cells: number;
}): VNode {
  return moves === null ? (
    <>
      <strong class="unsolvable">No path.</strong> The start reaches {grouped(cells - cutOff)} of{' '}
      {counted(cells, 'cell')}.
    </>
  ) : (
    <>
      <strong>Solvable in {counted(moves, 'move')}.</strong>
      {cutOff > 0 && ` ${counted(cutOff, 'cell')} cut off.`}
    </>
  );
}

export function Toolbar({ maze }: { maze: Maze }): VNode {
  usePageFlag('data-tools');
  const app = useApp();
  const brush = useStore(({ editor }) => editor.brush);
  return (
    <div role="group" aria-label="Tool" class="segmented tools">
      {BRUSHES.map((id) => {
        const { title, icon, help } = brushes[id];
        const refusal = brushRefusal(id, maze.grid);
        // A refused tool still takes a press, and answers with the reason.
        return (
          <button
            key={id}
            type="button"
            class="button"
            title={refusal ?? help}
            aria-pressed={id === brush}
            aria-disabled={refusal !== undefined}
            onClick={() => chooseBrush(app, id)}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={icon} />
            </svg>
            {title}
          </button>
        );
      })}
    </div>
  );
}
