import { randomCell } from '../generators/generator.ts';
import { hasSlot, slotsOf } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import type { Random } from '../random.ts';
import { shortestLine } from '../rules/lines.ts';
import type { Aim } from '../rules/rules.ts';
import { StateTree } from '../rules/state-tree.ts';
import { ruleSets, type RulesId } from '../rules/table.ts';
import { judge, traps } from './judge.ts';

type Task = Aim & { readonly rules: RulesId };

// Work is counted in states searched, never in time, so that a seed gives one puzzle everywhere.
const LEAST_WORK = 400_000;
const MOST_WORK = 11_000_000;
/** What the rest of a try costs, and its judging for each cell, in the same measure. */
const WORK_OF_A_TRY = 30;
const WORK_OF_A_CELL = 3;
const ROUNDS = 2;
/** Further rounds, where none has found a fair puzzle. */
const SPARE_ROUNDS = 12;
/** The share of its score that a change may lose at the start of a round. */
const SLACK = 0.15;
/** On more cells than this a try costs more, and there are too few to win much back. */
const LARGE_BOARD = 100;
const SLACK_WHEN_LARGE = 0.01;
const MOVES_PER_IDEA = 4;
const MOST_OVERSHOOT = 2;

interface Scored {
  readonly maze: Maze;
  readonly score: number;
  readonly fair: boolean;
}

/**
 * Finds a puzzle by climbing: flip a wall or move a piece, search, and keep the change unless the
 * score falls by more than a slack that shrinks to nothing.
 */
export function climb(
  carved: Maze,
  aim: Task,
  challenge: number,
  random: Random,
): Maze | undefined {
  const share = challenge / 100;
  const steep = share * share * share * share;
  const range = aim.most(carved.grid.cellCount) - aim.fewest;
  const wanted = Math.round(aim.fewest + range * (0.15 * share + 0.85 * steep));
  const climber = new Climber(aim, wanted, random);
  const work = (LEAST_WORK + MOST_WORK * steep) / ROUNDS;
  let best: Scored | undefined;
  for (let round = 0; round < ROUNDS + (best ? 0 : SPARE_ROUNDS); round++) {
    const found = climber.round(carved, work);
    if (found && (!best || found.score > best.score)) best = found;
  }
  return best && climber.prune(best);
}

class Climber {
  private readonly aim: Task;
  private readonly wanted: number;
  private readonly random: Random;
  private readonly tree = new StateTree();
  private work = 0;

  constructor(aim: Task, wanted: number, random: Random) {
    this.aim = aim;
    this.wanted = wanted;
    this.random = random;
  }

  /** The best fair puzzle on one climb from a fresh start. */
  round(carved: Maze, work: number): Scored | undefined {
    const mostSlack = carved.grid.cellCount > LARGE_BOARD ? SLACK_WHEN_LARGE : SLACK;
    let present: Scored | undefined;
    let best: Scored | undefined;
    for (this.work = 0; this.work < work;) {
      if (present) {
        const slack = (mostSlack * (1 - this.work / work) * this.random.below(100)) / 100;
        const least: number = present.score - slack * Math.max(10, Math.abs(present.score));
        present = this.scored(this.changed(present.maze), least) ?? present;
      } else present = this.scored(this.thinned(carved), -Infinity);
      if (present?.fair && (!best || present.score > best.score)) best = present;
    }
    return best;
  }

  /** Takes down each wall that the puzzle is as good without. */
  prune(best: Scored): Maze {
    const { grid } = best.maze;
    for (let cell = 0; cell < grid.size; cell++) {
      for (const slot of slotsOf(grid.around(cell) & ~best.maze.passages[cell])) {
        const passages = best.maze.passages.slice();
        if (grid.open(passages, cell, slot) < cell) continue;
        const plainer = this.scored({ ...best.maze, passages }, best.score);
        if (plainer?.fair) best = plainer;
      }
    }
    return best.maze;
  }

  /** Nothing where it has no solution, or scores below `least`. */
  private scored(maze: Maze, least: number): Scored | undefined {
    const { aim, wanted, tree } = this;
    const rules = ruleSets[aim.rules].on(maze);
    const solution = shortestLine(rules, rules.start, tree);
    this.work += WORK_OF_A_TRY + tree.size;
    if (!solution) return undefined;
    const moves = solution.length - 1;
    const length = Math.min(moves, wanted - 2 * (moves - wanted));
    const mostIdeas = Math.ceil(Math.min(moves, 40) / MOVES_PER_IDEA);
    if (length + 2 * mostIdeas < least) return undefined;

    this.work += WORK_OF_A_CELL * maze.grid.size;
    const { ideas, temptations, sealed, obvious } = judge(maze, rules, solution);
    const thought = 1.5 * Math.min(ideas, mostIdeas) + Math.min(temptations / 4, mostIdeas / 2);
    let faults = sealed + (obvious ? 2 : 0) + (moves > wanted + MOST_OVERSHOOT ? 1 : 0);
    if (aim.forgiving && length + thought - faults >= least) faults += traps(rules);
    const score = length + thought - faults;
    return score < least ? undefined : { maze, score, fair: faults === 0 };
  }

  /** A carved maze with about half of its walls down, and its ends and pieces anywhere. */
  private thinned({ grid, passages: carved }: Maze): Maze {
    const { random, aim } = this;
    const passages = carved.slice();
    for (let cell = 0; cell < grid.size; cell++) {
      for (const slot of slotsOf(grid.around(cell))) {
        if (random.chance(30)) grid.open(passages, cell, slot);
      }
    }
    const places = new Set<number>();
    while (places.size < 3) places.add(randomCell({ grid, random }));
    const [start, goal, cell] = places;
    const pieces = ruleSets[aim.rules].pieces.map((kind) => ({ kind, cell, pair: 0 }));
    return { grid, passages, start, goals: [goal], puzzle: { rules: aim.rules, pieces } };
  }

  private changed(maze: Maze): Maze {
    const { random } = this;
    const { grid, start, goals } = maze;
    const { rules, pieces } = maze.puzzle!;
    let cell = randomCell({ grid, random });
    const free = cell !== start && cell !== goals[0] && cell !== pieces[0]?.cell;
    switch (free && random.below(16)) {
      case 0:
        return { ...maze, start: cell };
      case 1:
        return { ...maze, goals: [cell] };
      case 2:
        return { ...maze, puzzle: { rules, pieces: pieces.map((piece) => ({ ...piece, cell })) } };
    }
    const passages = maze.passages.slice();
    do {
      const slot = random.slot(grid.around(cell));
      if (hasSlot(passages[cell], slot)) grid.close(passages, cell, slot);
      else grid.open(passages, cell, slot);
      cell = grid.neighbour(cell, random.slot(grid.around(cell)));
    } while (random.chance(40));
    return { ...maze, passages };
  }
}
