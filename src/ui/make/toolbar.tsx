import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { brushesFor, brushInUse, brushRefusal } from '../../editor/brushes.ts';
import type { Inspection } from '../../editor/inspection.ts';
import { inWords } from '../../messages/phrase.ts';
import { chooseBrush, redoEdit, undoEdit } from '../../store/make/editor.ts';
import { modeIf } from '../../store/mode.ts';
import { IconButton } from '../kit/button.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { useApp, useStore, useWords } from '../use-store.ts';
import { BRUSH_ICONS } from './brushes.ts';

/** Whether the maze can be solved, and what the keys last did. */
export function Verdict({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const { brush, past, future } = useStore(({ editor }) => editor);
  const { inspection, draft, said } = useStore(({ mode }) => modeIf('make', mode)) ?? {};
  const found = inspection?.maze === (draft ?? maze) ? inspection : undefined;
  return (
    <div class="verdict-row">
      <div>
        <p role="status" aria-label={t.editor.verdict} aria-busy={draft !== undefined}>
          {found ? <Solvability found={found} /> : t.editor.checking}
        </p>
        <p role="status" aria-label={t.editor.title} class="muted small">
          {said ? (
            inWords(t, said)
          ) : (
            <span class="unseen">
              {t.editor.toolInUse(t.brushes[brushInUse(brush, maze)].title)}
            </span>
          )}
        </p>
      </div>
      <IconButton
        label={t.editor.undo}
        icon="undo"
        disabled={!past.length}
        onClick={() => undoEdit(app)}
      />
      <IconButton
        label={t.editor.redo}
        icon="redo"
        disabled={!future.length}
        onClick={() => redoEdit(app)}
      />
    </div>
  );
}

function Solvability({ found }: { found: Inspection & { maze: Maze } }): VNode {
  const t = useWords();
  const { moves, cost, cutOff, walledOff, undecided, obvious, traps } = found;
  const cells = found.maze.grid.cellCount;
  const headline = (): string => {
    if (typeof moves === 'number')
      return cost === undefined ? t.editor.solvable(moves) : t.costs.solvable(cost, moves);
    if (undecided) return t.editor.undecided;
    return walledOff ? t.editor.noPath : t.editor.noSolution;
  };
  // There is room for one remark: the one that matters most.
  const remark = (): string => {
    if (undecided) return t.editor.tooManyStates;
    if (walledOff) return t.editor.reaches(cells - cutOff, cells);
    if (obvious) return t.editor.obvious;
    if (traps) return t.editor.traps(traps);
    return cutOff > 0 ? t.editor.cutOff(cutOff) : '';
  };
  return (
    <>
      <strong class={moves === null ? 'unsolvable' : undefined}>{headline()}</strong>
      {remark() && ` ${remark()}`}
    </>
  );
}

export function Toolbar({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  usePageFlag('data-tools');
  const app = useApp();
  const brush = useStore(({ editor }) => brushInUse(editor.brush, maze));
  const brushes = brushesFor(maze);
  return (
    <div role="group" aria-label={t.editor.tool} class="segmented tools">
      {brushes.map((id) => {
        const { title, help } = t.brushes[id];
        const refusal = brushRefusal(id, maze.grid);
        // A refused tool still takes a press, and answers with the reason.
        return (
          <button
            key={id}
            type="button"
            class="button"
            title={refusal ? inWords(t, refusal) : help}
            aria-pressed={id === brush}
            aria-disabled={refusal !== undefined}
            onClick={() => chooseBrush(app, id)}
          >
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
              <path d={BRUSH_ICONS[id]} />
            </svg>
            {title}
          </button>
        );
      })}
    </div>
  );
}
