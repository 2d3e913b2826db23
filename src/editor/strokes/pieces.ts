import type { Point } from '../../core/grid/geometry.ts';
import type { Maze } from '../../core/maze.ts';
import { LETTERS } from '../../core/rules/keys.ts';
import type { Piece } from '../../core/rules/rules.ts';
import { dragStroke, movables } from './dragging.ts';
import type { Stroke } from './stroke.ts';

export function pieceAt({ puzzle }: Maze, cell: number): Piece | undefined {
  return puzzle?.pieces.find((piece) => piece.cell === cell);
}

/**
 * The pair of the next key or door: that of a piece which lacks its partner, else a new one. But
 * once all keys have doors, a door is one more for the last key. Nothing where all pairs are taken.
 */
function nextPair({ puzzle }: Maze, kind: Piece['kind']): number | undefined {
  const pieces = puzzle?.pieces ?? [];
  const own = new Set(pieces.filter((piece) => piece.kind === kind).map(({ pair }) => pair));
  const partners = pieces.filter((piece) => piece.kind !== kind).map(({ pair }) => pair);
  return (
    partners.find((pair) => !own.has(pair)) ??
    (kind === 'door' ? partners.at(-1) : undefined) ??
    Array.from(LETTERS, (_, pair) => pair).find((pair) => !own.has(pair))
  );
}

/**
 * A stroke drags the piece that it begins on, or else a new one. A tap removes a piece of the
 * brush's own kind. The Minotaur comes from wherever he is.
 */
export function pieceStroke(
  kind: Piece['kind'],
  maze: Maze,
  press: Point,
  picked?: number,
): Stroke {
  const { grid, puzzle } = maze;
  const first = grid.layout.cellAt(press.x, press.y);
  if (kind === 'minotaur') return dragStroke(maze, puzzle!.pieces[0].cell);
  const grabbed = pieceAt(maze, first);
  if (grabbed?.kind === kind)
    return dragStroke(maze, first, [{ does: 'remove-piece', cell: first }]);
  if (grabbed)
    return { ...dragStroke(maze, first), picks: kind === 'door' ? grabbed.pair : undefined };
  const pair = (kind === 'door' ? picked : undefined) ?? nextPair(maze, kind);
  const taken = new Set(movables(maze));
  let cell: number | undefined;
  return {
    reach({ x, y }) {
      const under = grid.layout.cellAt(x, y);
      if (grid.has(under) && !taken.has(under)) cell = under;
    },
    edits: () =>
      cell === undefined || pair === undefined ? [] : [{ does: 'add-piece', kind, pair, cell }],
  };
}
