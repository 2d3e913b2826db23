import { needsBlocks } from '../grid/blocks.ts';
import { clamp } from '../grid/geometry.ts';
import type { Grid } from '../grid/grid.ts';
import { NO_CELL } from '../grid/layout.ts';
import { Board, LINK_BITS, LINK_SHIFT, LISTED_BIT, MARK_BITS } from './board.ts';
import { lineTo } from '../rules/state-tree.ts';
import { Crowd } from './crowd.ts';
import type { ListIndex } from './list-index.ts';
import type { Merges } from './merges.ts';
import type { Nesting } from './nesting.ts';
import { openInBlocks } from './open-in-blocks.ts';
import { MOST_LINES, type Line } from './script.ts';
import { cellOf, lineOf, phaseAt, slotOf, stepAt, type Step, type Trace } from './trace.ts';
import { valueAt, type ValueIndex } from './values.ts';

/** Where memory allows them all, no seek walks more than a twenty-fourth of the trace. */
const MOST_CHECKPOINTS = 12;
const CHECKPOINT_BYTES = 128 << 20;
/** Copying this many cells from a checkpoint takes about as long as one step. */
const CELLS_PER_STEP = 32;
const LISTED = MARK_BITS + 1;
/** The mask that keeps every bit of a state. */
const ALL = ~0;

interface Checkpoint {
  readonly position: number;
  readonly cells: Uint8Array;
  readonly passages?: Uint8Array;
  readonly tallies: Int32Array;
}

/** A trace with what it takes to seek in it. Plain data, so that a worker can prepare it. */
export interface Timeline {
  readonly trace: Trace;
  /** By step: the state of its cell before it, if it changes that. */
  readonly undo: Uint8Array;
  readonly checkpoints: readonly Checkpoint[];
  readonly valueIndex: ValueIndex;
  readonly listIndex: ListIndex;
  /** Present where the algorithm thinks in sets. */
  readonly merges?: Merges;
  readonly setColours?: Int8Array;
  /** Present where it divides regions. */
  readonly nesting?: Nesting;
}

/** A place in a trace, which moves both ways and shows the maze as it was there. */
export class Cursor {
  readonly timeline: Timeline;
  readonly board: Board;
  /** How many steps have been taken. */
  position = 0;
  /** Cells by mark, then listed cells, then steps by phase and line. */
  private readonly tallies: Int32Array;
  /** What steps mark: the board or, in a search over states, the nodes that crowd on it. */
  private readonly crowd?: Crowd;
  private readonly marks: Uint8Array;

  /** Plays a trace through once, to learn how to undo each step and to leave checkpoints. */
  static rehearse(grid: Grid, indexed: Omit<Timeline, 'undo' | 'checkpoints'>): Timeline {
    const { trace } = indexed;
    const checkpoints: Checkpoint[] = [];
    const timeline = { ...indexed, undo: new Uint8Array(trace.steps.length), checkpoints };
    const cursor = new Cursor(grid, timeline);
    const { board, tallies, length } = cursor;
    const ownWalls = board.passages !== trace.passages;
    const affordable = Math.floor(CHECKPOINT_BYTES / grid.size / (ownWalls ? 2 : 1));
    const worthwhile = Math.floor((length * CELLS_PER_STEP) / grid.size);
    const count = trace.nodes ? 0 : Math.min(MOST_CHECKPOINTS, affordable, worthwhile);
    // Each checkpoint stands in the middle of the stretch that it serves.
    for (let stretch = 0; stretch < count; stretch++) {
      cursor.walk(Math.round((length * (stretch + 0.5)) / count));
      checkpoints.push({
        position: cursor.position,
        cells: board.cells.slice(),
        passages: ownWalls ? board.passages.slice() : undefined,
        tallies: tallies.slice(),
      });
    }
    cursor.walk(length);
    return timeline;
  }

  constructor(grid: Grid, timeline: Timeline) {
    const { passages, phases, nodes } = timeline.trace;
    const movesWalls = phases.some(({ script }) => script.lines.some(({ wall }) => wall));
    this.timeline = timeline;
    this.board = new Board(grid, movesWalls ? passages.slice() : passages);
    this.tallies = new Int32Array(tallyOf(phases.length, 0));
    this.tallies[0] = nodes?.cells.length ?? grid.cellCount;
    this.crowd = nodes && new Crowd(this.board, nodes.cells);
    this.marks = this.crowd?.nodes ?? this.board.cells;
  }

  get length(): number {
    return this.timeline.trace.steps.length;
  }

  /** The step that led here. */
  get step(): Step | undefined {
    return this.position > 0 ? stepAt(this.timeline.trace, this.position - 1) : undefined;
  }

  /** The number that the step carries, if its line is `valued`. */
  get value(): number | undefined {
    const { trace, valueIndex } = this.timeline;
    return this.position > 0 ? valueAt(trace, valueIndex, this.position - 1) : undefined;
  }

  /** How many cells are in the algorithm's list. */
  get listed(): number {
    return this.tallies[LISTED];
  }

  /** In a search over states: those from the start to the one in hand. */
  get line(): number[] | undefined {
    const { nodes } = this.timeline.trace;
    const { node = 0, line } = this.step ?? {};
    return nodes && lineTo(nodes, line?.backtrack ? Math.max(0, nodes.parents[node]) : node);
  }

  isListed(node: number): boolean {
    return (this.marks[node] & LISTED_BIT) !== 0;
  }

  /** How many cells bear a mark. */
  marked(mark: number): number {
    return this.tallies[mark];
  }

  /** How many of the steps so far ran a line that passes the test. */
  count(test: (line: Line) => unknown): number {
    let count = 0;
    this.timeline.trace.phases.forEach(({ script }, phase) => {
      script.lines.forEach((line, index) => {
        if (test(line)) count += this.tallies[tallyOf(phase, index)];
      });
    });
    return count;
  }

  seek(wanted: number): void {
    const { board } = this;
    const target = clamp(Math.round(wanted), 0, this.length);
    let cost = Math.abs(target - this.position) - board.grid.size / CELLS_PER_STEP;
    let nearest: Checkpoint | undefined;
    for (const checkpoint of this.timeline.checkpoints) {
      const distance = Math.abs(target - checkpoint.position);
      if (distance < cost) [nearest, cost] = [checkpoint, distance];
    }
    if (nearest) {
      this.position = nearest.position;
      this.tallies.set(nearest.tallies);
      board.cells.set(nearest.cells);
      if (nearest.passages) board.passages.set(nearest.passages);
      board.touchAll();
    }
    this.walk(target);
    const { step } = this;
    board.head = !step ? NO_CELL : step.line.backtrack ? this.cellBefore(step.node) : step.cell;
  }

  private cellBefore(node: number): number {
    const { nodes } = this.timeline.trace;
    return nodes ? (nodes.cells[nodes.parents[node]] ?? NO_CELL) : this.board.parent(node);
  }

  private walk(target: number): void {
    const { trace } = this.timeline;
    while (this.position < target) {
      const phase = phaseAt(trace, this.position);
      this.forward(phase, Math.min(target, trace.phases[phase + 1]?.firstStep ?? target));
    }
    while (this.position > target) {
      const phase = phaseAt(trace, this.position - 1);
      this.backward(phase, Math.max(target, trace.phases[phase].firstStep));
    }
  }

  private forward(phase: number, end: number): void {
    const { trace, undo } = this.timeline;
    const { script } = trace.phases[phase];
    const effects = script.lines.map(effectOf);
    // Kruskal's steps only open walls, so their order makes no difference.
    const inBlocks =
      needsBlocks(this.board.grid, end - this.position) &&
      effects.every(({ keep, wall }) => keep === ALL && wall >= 0);
    if (inBlocks) openInBlocks(this.board, script, trace.steps.subarray(this.position, end));
    for (let index = this.position; index < end; index++) {
      const step = trace.steps[index];
      const { keep, set, link, wall } = effects[lineOf(step)];
      if (keep !== ALL) {
        const before = (undo[index] = this.marks[cellOf(step)]);
        this.mark(step, (before & keep) | set | (((slotOf(step) + 1) << LINK_SHIFT) & link));
      }
      if (!inBlocks) this.moveWall(step, wall);
      this.tallies[tallyOf(phase, lineOf(step))]++;
    }
    this.position = end;
  }

  private backward(phase: number, end: number): void {
    const { trace, undo } = this.timeline;
    const effects = trace.phases[phase].script.lines.map(effectOf);
    for (let index = this.position - 1; index >= end; index--) {
      const step = trace.steps[index];
      const { keep, wall } = effects[lineOf(step)];
      if (keep !== ALL) this.mark(step, undo[index]);
      this.moveWall(step, -wall);
      this.tallies[tallyOf(phase, lineOf(step))]--;
    }
    this.position = end;
  }

  private mark(step: number, after: number): void {
    const { board, tallies } = this;
    const cell = cellOf(step);
    const before = this.marks[cell];
    tallies[before & MARK_BITS]--;
    tallies[after & MARK_BITS]++;
    tallies[LISTED] += Math.sign((after & LISTED_BIT) - (before & LISTED_BIT));
    if (this.crowd) this.crowd.setState(cell, after);
    else board.setState(cell, after);
  }

  private moveWall(step: number, wall: number): void {
    if (wall === 0) return;
    const { board } = this;
    if (wall > 0) board.grid.open(board.passages, cellOf(step), slotOf(step));
    else board.grid.close(board.passages, cellOf(step), slotOf(step));
    board.touch(cellOf(step));
  }
}

function tallyOf(phase: number, line: number): number {
  return LISTED + 1 + phase * MOST_LINES + line;
}

/** A line as masks on a cell's state byte; `wall` is 1 to open and -1 to close. */
function effectOf(line: Line): { keep: number; set: number; link: number; wall: number } {
  const link = line.link ? LINK_BITS : 0;
  return {
    keep: ~((line.mark === undefined ? 0 : MARK_BITS) | link | (line.list ? LISTED_BIT : 0)),
    set: (line.mark ?? 0) | (line.list === 'add' ? LISTED_BIT : 0),
    link,
    wall: line.wall === 'open' ? 1 : line.wall === 'close' ? -1 : 0,
  };
}
