import { fewestMoves, shortestPath } from '../core/distances.ts';
import type { Place } from '../core/grid/places.ts';
import type { Maze } from '../core/maze.ts';
import { costOfPath } from '../core/terrain.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { isSearchOrder, type Outcome } from './follow.ts';
import { otherLattice, ownLattice, type Unit } from './lattices.ts';
import { readAnswer, type Answer, type Known } from './read/answer.ts';
import { followPlaces } from './read/places.ts';

const { problems, units } = say.checking;

interface BadStep {
  /** From 1, in the verdict's unit. It is 0 where the fault is in no step, such as a wrong start. */
  readonly index: number;
  /** The last cell that the path rightly reaches. */
  readonly from: number;
  /** The cell that it then aims for, if there is one. */
  readonly to?: number;
  /** The solid tile that it runs into instead, as `row * columns + column`. */
  readonly wall?: number;
}

export interface Verdict {
  readonly valid: boolean;
  /** `visits` is the order of a search, which is no path. `no-path` is the claim that there is none. */
  readonly kind: 'path' | 'visits' | 'no-path';
  /** The maze's cells from the start up to the first bad step, or all that were visited. */
  readonly cells: readonly number[];
  readonly badStep?: BadStep;
  readonly problem?: Phrase;
  /** Of a valid path. */
  readonly moves: number | null;
  /** Null where the maze has no path. */
  readonly fewest: number | null;
  /** What `moves` and `fewest` count. */
  readonly unit: Unit;
  /** On terrain: what a valid path costs, and the least that any does. */
  readonly cost?: number;
  readonly cheapest?: number;
  /** How the answer was read. The first note on a path is its `Counting`. */
  readonly notes: Phrase[];
}

/**
 * Judges what a program printed as its way through a maze.
 * @throws InputError that names the cause, where no answer can be read from it.
 */
export function judgeAnswer(maze: Maze, answer: string, known: Known = {}): Verdict {
  return verdictOn(maze, readAnswer(maze, answer, known));
}

/** Judges cell ids or places, taken as they are. An empty list says that there is no path. */
export function judgeCells(maze: Maze, path: readonly number[] | readonly Place[]): Verdict {
  if (path.length === 0) return verdictOn(maze, { saysNoPath: true });
  const form = typeof path[0] === 'number' ? 'ids' : 'pairs';
  const values = path.flat();
  const outcome = followPlaces(maze, { values, form }, { exact: true });
  const verdict = verdictOn(maze, { saysNoPath: false, outcome });
  const isSwapped =
    !verdict.valid &&
    form === 'pairs' &&
    !followPlaces(maze, { values, form, rowFirst: true }, { exact: true }).fault;
  return isSwapped
    ? { ...verdict, notes: [...verdict.notes, say.checking.read.swapped()] }
    : verdict;
}

function verdictOn(maze: Maze, { saysNoPath, outcome }: Answer): Verdict {
  if (outcome && !saysNoPath) return verdictOnSteps(maze, outcome);
  const { unit, maze: plain } = ownLattice(maze);
  const fewest = fewestMoves(plain);
  return {
    valid: fewest === null,
    kind: 'no-path',
    cells: outcome ? verdictOnSteps(maze, outcome).cells : [],
    problem: fewest === null ? undefined : problems.hasPath(),
    moves: null,
    fewest,
    unit,
    notes: [],
  };
}

function verdictOnSteps(maze: Maze, { route, path, fault }: Outcome): Verdict {
  const { lattice, flaw } = route;
  const { unit } = lattice;
  const isVisits = fault !== undefined && !maze.puzzle && isSearchOrder(route);
  const sound = lattice.restore(path);
  const notes = [...route.notes];
  const common = { fewest: fewestMoves(lattice.maze), unit, notes };
  if (!fault && !flaw) {
    if (unit === 'tiles' && otherLattice(maze)) notes.push(say.checking.read.twoTiles());
    const costs = maze.costs && {
      cost: costOfPath(maze, sound),
      cheapest: costOfPath(maze, shortestPath(maze)!),
    };
    return { valid: true, kind: 'path', cells: sound, moves: path.length - 1, ...common, ...costs };
  }

  const target = flaw?.cell ?? route.cells[fault!.index] ?? -1;
  const aim = target < 0 ? undefined : lattice.aim(path.at(-1) ?? target, target);
  const from = sound.at(-1) ?? maze.start;
  const badStep = {
    index: flaw ? 0 : fault!.index,
    from,
    ...(aim !== undefined && aim !== from && { [maze.grid.has(aim) ? 'to' : 'wall']: aim }),
  };
  const problem = flaw?.problem ?? fault!.problem;
  return {
    valid: false,
    kind: isVisits ? 'visits' : 'path',
    cells: isVisits ? lattice.restore(Array.from(route.cells)) : sound,
    badStep,
    problem: isVisits ? problems.visits(problem) : problem,
    moves: null,
    ...common,
  };
}

/** The verdict in sentences, and then how the answer was read. */
export function describeVerdict(verdict: Verdict): Phrase[] {
  return [...findings(verdict), ...verdict.notes];
}

function findings({ problem, moves, fewest, unit, cost, cheapest }: Verdict): Phrase[] {
  const { verdicts } = say.checking;
  const counted = units[unit]();
  if (problem) {
    const truth = fewest === null ? verdicts.noneExists() : verdicts.fewest(fewest, counted);
    return [verdicts.wrong(problem), truth];
  }
  if (moves === null) return [verdicts.rightlyNone()];
  const valid = verdicts.valid(moves, counted);
  if (cost !== undefined) {
    return [valid, cost === cheapest ? verdicts.cheapest(cost) : verdicts.dearer(cost, cheapest!)];
  }
  return [valid, moves === fewest ? verdicts.shortest() : verdicts.longer(fewest!)];
}
