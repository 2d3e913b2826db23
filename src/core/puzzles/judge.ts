import { descend, flood } from '../distances.ts';
import { hasSlot, slotsOf, withSlot, type SlotSet } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import type { Rules } from '../rules/rules.ts';

/** What a solved puzzle asks of its player. */
export interface Judgement {
  /** How often the solution turns down a step towards the goal, having taken one before. */
  readonly ideas: number;
  /** How many moves of the solution have a step towards the goal beside them that is not it. */
  readonly temptations: number;
  /** Cells that walls shut off, which are only clutter. */
  readonly sealed: number;
  /** True where heading for the goal, as in a plain maze, wins. */
  readonly obvious: boolean;
}

export function judge(maze: Maze, rules: Rules, solution: readonly number[]): Judgement {
  const { grid, passages } = maze;
  const { distances, order } = flood(maze, maze.goals);
  const nearer = (state: number): SlotSet => {
    const cell = rules.cellOf(state);
    let moves = 0;
    for (const slot of slotsOf(passages[cell])) {
      if (distances[grid.neighbour(cell, slot)] < distances[cell]) moves = withSlot(moves, slot);
    }
    return moves & rules.moves(state);
  };

  let [ideas, temptations, heading] = [0, 0, true];
  for (let at = 1; at < solution.length; at++) {
    const state = solution[at - 1];
    const tempting = slotsOf(nearer(state));
    const heads = tempting.some((move) => rules.after(state, move) === solution[at]);
    if (heading && !heads) ideas++;
    if (!heads && tempting.some((move) => !rules.isLost(rules.after(state, move)))) temptations++;
    heading = heads;
  }
  const obvious =
    canWin(rules, nearer) || winsByRote(maze, rules, descend(maze, distances, maze.start)!);
  return { ideas, temptations, sealed: grid.cellCount - order.length, obvious };
}

function canWin(rules: Rules, movesFrom: (state: number) => SlotSet): boolean {
  const reached = new Set([rules.start]);
  for (const state of reached) {
    if (rules.isWon(state)) return true;
    if (rules.isLost(state)) continue;
    for (const move of slotsOf(movesFrom(state))) reached.add(rules.after(state, move));
  }
  return false;
}

/** Whether the presses that walk a plain path win, wherever they really lead. */
function winsByRote({ grid }: Maze, rules: Rules, path: readonly number[]): boolean {
  let state = rules.start;
  for (let at = 1; at < path.length && !rules.isWon(state) && !rules.isLost(state); at++) {
    const move = grid.slotTo(path[at - 1], path[at]);
    if (hasSlot(rules.moves(state), move)) state = rules.after(state, move);
  }
  return rules.isWon(state);
}

/** How many states can be reached from which there is no way to win. */
export function traps(rules: Rules): number {
  const sources = new Map<number, number[]>([[rules.start, []]]);
  const safe = new Set<number>();
  for (const state of sources.keys()) {
    if (rules.isWon(state)) safe.add(state);
    for (const move of slotsOf(rules.isWon(state) ? 0 : rules.moves(state))) {
      const next = rules.after(state, move);
      if (!sources.get(next)?.push(state)) sources.set(next, [state]);
    }
  }
  for (const state of safe) for (const source of sources.get(state)!) safe.add(source);
  return sources.size - safe.size;
}
