import type { Point } from '../core/grid/geometry.ts';
import type { Maze } from '../core/maze.ts';
import { LETTERS } from '../core/rules/keys.ts';
import type { Piece } from '../core/rules/rules.ts';
import type { Stroke } from './brushes.ts';

export function pieceAt({ puzzle }: Maze, cell: number): Piece | undefined {
  return puzzle?.pieces.find((piece) => piece.cell === cell);
}

/**
 * The pair of the next key or door: that of a piece which lacks its partner, else a new one. But
 * once all keys have doors, a door is one more for the last key. Nothing where all pairs are taken.
 */
export function nextPair({ puzzle }: Maze, kind: Piece['kind']): number | undefined {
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
  const { grid, start, goals, puzzle } = maze;
  const first = grid.layout.cellAt(press.x, press.y);
  const grabbed = kind === 'minotaur' ? puzzle?.pieces[0] : pieceAt(maze, first);
  const pair = (kind === 'door' ? picked : undefined) ?? nextPair(maze, kind);
  const others = (puzzle?.pieces ?? []).filter((piece) => piece !== grabbed);
  const taken = new Set([start, ...goals, ...others.map(({ cell }) => cell)]);
  let held = grabbed?.cell;
  let dragged = false;
  return {
    picks: kind === 'door' && grabbed?.kind === 'key' ? grabbed.pair : undefined,
    reach({ x, y }) {
      const cell = grid.layout.cellAt(x, y);
      dragged ||= cell !== first;
      if (cell === held || !grid.has(cell) || taken.has(cell)) return [];
      const from = held;
      if (from === undefined && pair === undefined) return [];
      held = cell;
      return from === undefined
        ? [{ does: 'add-piece', kind, pair: pair!, cell }]
        : [{ does: 'move-piece', from, cell }];
    },
    lift() {
      const removes = !dragged && grabbed?.kind === kind && kind !== 'minotaur';
      return removes ? [{ does: 'remove-piece', cell: first }] : [];
    },
  };
}
