import { follow } from '../core/grid/diagonals.ts';
import { NO_SLOT } from '../core/grid/slots.ts';
import type { Piece } from '../core/rules/rules.ts';
import { rulesOf } from '../core/rules/table.ts';
import type { Maze } from '../core/maze.ts';
import { Mark } from '../core/trace/board.ts';
import { Cursor, type Timeline } from '../core/trace/cursor.ts';
import { prepareTimeline } from '../core/trace/prepare.ts';
import { stepAt, type Trace } from '../core/trace/trace.ts';
import { indexValues, valueAt, type ValueIndex } from '../core/trace/values.ts';
import { wordingOf } from '../core/trace/wording.ts';
import { describeState } from '../game/puzzle-words.ts';
import { english, inEnglish } from './english.ts';
import { worded } from './tables.ts';

/** One line of an algorithm's pseudocode, run on one cell. */
export interface RecordedStep {
  /** The title of the algorithm, or of the part of it that is running. */
  readonly phase: string;
  /** The line of pseudocode. */
  readonly code: string;
  /** The step in one plain sentence. */
  readonly says: string;
  /** Under rules, where the player stands in the state that the step is about. */
  readonly cell: number;
  /** The cell across the wall that moves, or else the one that `cell` was reached from. */
  readonly neighbour?: number;
  /** The mark that the cell gets. */
  readonly mark?: keyof typeof Mark;
  /** The wall between `cell` and `neighbour` comes down or goes up. */
  readonly wall?: 'open' | 'close';
  /** The cell joins or leaves the algorithm's stack, queue or heap. */
  readonly list?: 'add' | 'remove';
  /** True where the algorithm goes back to the cell that it came from. */
  readonly backtrack: boolean;
  /** A priority, a depth limit or the size of a region, where the step has one. */
  readonly value?: number;
  /** In a search under rules: the pieces that still stand in that state, where they stand. */
  readonly pieces?: readonly Piece[];
}

const MARK_NAMES = new Map(
  Object.entries(Mark).map(([name, mark]) => [mark, name as keyof typeof Mark]),
);

/** An algorithm's result and all its steps, which stay packed until one is asked for. */
export class Recording<Result> implements Iterable<RecordedStep> {
  /** Exactly what the algorithm gives when it is not recorded. */
  readonly result: Result;
  /** The packed steps: plain data, which can cross to a worker. */
  readonly trace: Trace;
  private readonly maze: Maze;
  private valueIndex?: ValueIndex;
  private timeline?: Timeline;

  constructor(result: Result, maze: Maze, trace: Trace) {
    this.result = result;
    this.maze = maze;
    this.trace = {
      ...trace,
      phases: trace.phases.map((each) => ({ ...each, script: worded(each.script) })),
    };
  }

  /** The number of steps. */
  get length(): number {
    return this.trace.steps.length;
  }

  /** A step by its index. As in an array, a negative index counts from the end. */
  at(index: number): RecordedStep | undefined {
    if (this.trace.steps.at(index) === undefined) return undefined;
    return this.unpack((Math.trunc(index || 0) + this.length) % this.length);
  }

  *[Symbol.iterator](): Iterator<RecordedStep> {
    for (let index = 0; index < this.length; index++) yield this.unpack(index);
  }

  /** A new cursor before the first step. It seeks both ways and shows the maze as it was there. */
  replay(): Cursor {
    this.timeline ??= prepareTimeline(this.maze.grid, this.trace);
    return new Cursor(this.maze.grid, this.timeline);
  }

  private unpack(index: number): RecordedStep {
    const { maze } = this;
    const { nodes } = this.trace;
    const { script, line, cell, node, slot } = stepAt(this.trace, index);
    this.valueIndex ??= indexValues(this.trace);
    const value = valueAt(this.trace, this.valueIndex, index);
    const { title, lines } = wordingOf(english, script);
    const { code, says } = lines[line.name];
    const subject = nodes
      ? inEnglish(describeState(maze, nodes.states[node]))
      : english.units.cell(cell);
    return {
      phase: title,
      code: code.trim(),
      says: says?.(subject, value ?? '') ?? '',
      cell,
      neighbour:
        slot === NO_SLOT ? nodes?.cells[nodes.parents[node]] : follow(maze.grid, cell, slot),
      mark: line.mark === undefined ? undefined : MARK_NAMES.get(line.mark),
      wall: line.wall,
      list: line.list,
      backtrack: line.backtrack ?? false,
      value,
      ...(nodes && { pieces: rulesOf(maze).pieces(nodes.states[node]) }),
    };
  }
}
