import type { Maze } from '../core/maze.ts';
import { heldIn, LETTERS } from '../core/rules/keys.ts';
import type { Piece } from '../core/rules/rules.ts';
import { rulesOf } from '../core/rules/table.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { placeOf } from './places.ts';

/** Beyond so many pieces, a list of them is no longer of use to the ear. */
const MOST_TOLD = 12;

export function nameOf({ kind, pair }: Omit<Piece, 'cell'>): Phrase {
  return kind === 'minotaur' ? say.pieces.minotaur() : say.pieces[kind](pair, LETTERS[pair]);
}

/** A state in a few words: the player's place, and whatever else tells it from others there. */
export function describeState(maze: Maze, state: number): Phrase {
  const rules = rulesOf(maze);
  const place = placeOf(maze.grid, rules.cellOf(state));
  const [first] = rules.pieces(state);
  if (first?.kind === 'minotaur') return say.pieces.hunted(place, placeOf(maze.grid, first.cell));
  if (maze.puzzle?.rules !== 'keys') return place;
  const held = Array.from(LETTERS).flatMap((letter, pair) =>
    heldIn(state) & (1 << pair) ? say.pieces.pair(pair, letter) : [],
  );
  return say.pieces.holding(place, held);
}

/** What the last move of a line picked up, and where the pieces that are `seen` stand now. */
export function describePieces(
  maze: Maze,
  line: readonly number[],
  seen: (cell: number) => boolean,
): Phrase[] {
  const rules = rulesOf(maze);
  const standing = rules.pieces(line.at(-1)!);
  const before = rules.pieces(line.at(-2) ?? line[0]);
  const taken = before.find((piece) => piece.kind === 'key' && !standing.includes(piece));
  const places = standing
    .filter(({ kind, cell }) => kind === 'minotaur' || seen(cell))
    .slice(0, MOST_TOLD)
    .map((piece) => say.pieces.standsAt(nameOf(piece), placeOf(maze.grid, piece.cell)));
  return taken ? [say.pieces.pickedUp(nameOf(taken)), ...places] : places;
}
