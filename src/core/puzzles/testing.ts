import type { Maze } from '../maze.ts';

// The rules again, written apart from the real ones and as plainly as can be, to check them by.

interface Position {
  cell: number;
  keys: string;
  beast?: number;
}

const isOpen = ({ passages }: Maze, cell: number, slot: number): boolean =>
  (passages[cell] >> slot) % 2 === 1;

function beastStep(maze: Maze, beast: number, prey: number): number {
  const [from, to] = [beast, prey].map((cell) => maze.grid.layout.centre(cell));
  const wishes = [to.x > from.x && 1, to.x < from.x && 3, to.y > from.y && 2, to.y < from.y && 0];
  const slot = wishes.find((wish) => wish !== false && isOpen(maze, beast, wish));
  return typeof slot === 'number' ? maze.grid.neighbour(beast, slot) : beast;
}

/** Where a move leads, or nothing where it is blocked or the player is caught. */
export function played(maze: Maze, from: Position, move: number | 'wait'): Position | undefined {
  const { rules, pieces } = maze.puzzle!;
  let { cell, keys, beast } = from;
  if (move === 'wait' ? rules !== 'minotaur' : !isOpen(maze, cell, move)) return undefined;
  if (move !== 'wait') {
    do cell = maze.grid.neighbour(cell, move);
    while (rules === 'ice' && isOpen(maze, cell, move) && !maze.goals.includes(cell));
  }
  const piece = pieces.find((each) => each.cell === cell);
  const letter = String.fromCharCode(97 + (piece?.pair ?? 0));
  if (piece?.kind === 'door' && !keys.includes(letter)) return undefined;
  if (piece?.kind === 'key') keys = [...new Set(keys + letter)].sort().join('');
  if (beast !== undefined) beast = beastStep(maze, beastStep(maze, beast, cell), cell);
  return beast === cell ? undefined : { cell, keys, beast };
}

export function opening({ start, puzzle }: Maze): Position {
  return {
    cell: start,
    keys: '',
    beast: puzzle!.pieces.find(({ kind }) => kind === 'minotaur')?.cell,
  };
}

/** Every position that can be reached before the puzzle is won, with its fewest moves. */
export function everyPosition(maze: Maze, from = opening(maze)): [Position, number][] {
  const found = new Map<string, [Position, number]>([[JSON.stringify(from), [from, 0]]]);
  for (const [position, moves] of found.values()) {
    if (maze.goals.includes(position.cell)) continue;
    for (const move of [0, 1, 2, 3, 4, 5, 'wait'] as const) {
      const next = played(maze, position, move);
      if (next && !found.has(JSON.stringify(next)))
        found.set(JSON.stringify(next), [next, moves + 1]);
    }
  }
  return [...found.values()];
}

export function fewestByForce(maze: Maze, from = opening(maze)): number | null {
  return everyPosition(maze, from).find(([{ cell }]) => maze.goals.includes(cell))?.[1] ?? null;
}
