import type { Maze } from '../../core/maze.ts';
import type { Edit } from '../edits.ts';
import type { Stroke } from './stroke.ts';

/** The cells of all that can be dragged: the start, the pieces and the goals. */
export function movables({ start, goals, puzzle }: Maze): number[] {
  return [start, ...(puzzle?.pieces ?? []).map(({ cell }) => cell), ...goals];
}

/** Drags what stands on a cell to the last free cell that the hand was over. A tap does `tap`. */
export function dragStroke(maze: Maze, from: number, tap: readonly Edit[] = []): Stroke {
  const taken = new Set(movables(maze).filter((cell) => cell !== from));
  let cell = from;
  let dragged = false;
  return {
    holds: from,
    tapped: () => !dragged,
    reach({ x, y }) {
      const under = maze.grid.layout.cellAt(x, y);
      dragged ||= under !== from;
      if (maze.grid.has(under) && !taken.has(under)) cell = under;
    },
    edits() {
      if (cell === from) return dragged ? [] : tap;
      if (from === maze.start) return [{ does: 'move-start', cell }];
      const isPiece = maze.puzzle?.pieces.some((piece) => piece.cell === from);
      return [{ does: isPiece ? 'move-piece' : 'move-goal', from, cell }];
    },
  };
}
