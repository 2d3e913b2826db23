import type { VNode } from 'preact';
import { keysFor, narrate } from '../../game/narration.ts';
import { ARROWS } from '../../game/steering.ts';
import { modeIf } from '../../store/mode.ts';
import { press } from '../../store/play/moves.ts';
import type { Attempt, PlayMode } from '../../store/play/state.ts';
import { Button } from '../kit/button.tsx';
import { useApp, useStore } from '../use-store.ts';

/** The run in words, with buttons to move by, for those who use a screen reader or switches. */
export function Narrator(): VNode {
  const app = useApp();
  const attempt = useStore((state) => state.attempt);
  const mode = useStore((state) => modeIf('play', state.mode));
  return (
    <div class="narrator">
      <p role="status" aria-label="Position">
        {attempt && describe(attempt, mode)}
      </p>
      {ARROWS.map((arrow) => (
        <Button key={arrow} label={`Go ${arrow}`} onClick={() => press(app, arrow)} />
      ))}
    </div>
  );
}

function describe({ run }: Attempt, mode?: PlayMode): string {
  const { bump, leaning, hint } = mode ?? {};
  const next = hint?.cells[hint.cells.indexOf(run.cell) + 1];
  return [
    bump && 'A wall.',
    leaning && `Two ways lead ${leaning}: press the second key.`,
    next !== undefined &&
      `Hint: go ${keysFor(run.maze, run.cell, run.maze.grid.slotTo(run.cell, next))}.`,
    narrate(run),
  ]
    .filter(Boolean)
    .join(' ');
}
