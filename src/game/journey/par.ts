import { fewestMoves } from '../../core/distances.ts';
import { slotsOf } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { isOnBoard, rulesOf } from '../../core/rules/table.ts';
import type { ViewId } from '../views.ts';

/** From inside, no dead end can be seen to be one before it is entered. */
const BAD_LUCK = { fog: 7 / 6, inside: 3 / 2 };
/** How many moves a player would go out of the way to come one cell nearer to the goal. */
const LEANINGS = [0.5, 1.5, 4];

/**
 * The moves that a careful player needs. On the map that is the fewest and a tenth. Without it,
 * it is what exploring takes, and more for bad luck.
 */
export function parOf(maze: Maze, view: ViewId = 'map'): number {
  const fewest = fewestMoves(maze)!;
  if (view === 'map') return fewest + Math.floor(fewest / 10);
  // On a board, Undo takes back all exploring, but the best way may never come into sight.
  return Math.ceil(
    isOnBoard(maze) ? (4 * fewest) / 3 : BAD_LUCK[view] * Math.max(...explorations(maze)),
  );
}

/** The moves of players who head for the goal, more or less keenly, and enter no dead end twice. */
export function explorations(maze: Maze): number[] {
  return LEANINGS.map((leaning) => explore(maze, leaning));
}

/** Walks over known ground to the most promising new cell, again and again. Gives the moves. */
function explore(maze: Maze, leaning: number): number {
  const rules = rulesOf(maze);
  const known = new Set([maze.start]);
  let [state, made] = [rules.start, 0];
  while (!rules.isWon(state)) {
    const reached = new Map([[state, 0]]);
    let best = { state, moves: 0, cost: Infinity };
    for (const [from, moves] of reached) {
      const cost = moves + leaning * rules.estimate(from);
      if (known.has(rules.cellOf(from))) {
        for (const move of slotsOf(rules.moves(from))) {
          const next = rules.after(from, move);
          if (!reached.has(next)) reached.set(next, moves + 1);
        }
      } else if (cost < best.cost) best = { state: from, moves, cost };
    }
    state = best.state;
    known.add(rules.cellOf(state));
    made += best.moves;
  }
  return made;
}
