import type { VNode } from 'preact';
import { keysFor, narrate } from '../../game/narration.ts';
import { ARROWS } from '../../game/steering.ts';
import { press } from '../../store/moves.ts';
import type { Play } from '../../store/state.ts';
import { Button } from '../kit/button.tsx';
import { useStore } from '../use-store.ts';

/** The run in words, with buttons to move by, for those who use a screen reader or switches. */
export function Narrator(): VNode {
  const play = useStore((state) => state.play);
  return (
    <div class="narrator">
      <p role="status" aria-label="Position">
        {play && describe(play)}
      </p>
      {ARROWS.map((arrow) => (
        <Button key={arrow} label={`Go ${arrow}`} onClick={() => press(arrow)} />
      ))}
    </div>
  );
}

function describe({ run, bump, leaning, hint }: Play): string {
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
