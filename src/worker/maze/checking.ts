import { latticeIn, ownLattice } from '../../check/lattices.ts';
import { describePerfection, judgeMaze } from '../../check/perfection.ts';
import { withMatrixDrawn } from '../../check/read/matrix.ts';
import { describeVerdict, judgeAnswer, type Verdict } from '../../check/verdict.ts';
import { InputError } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { costOfPath } from '../../core/terrain.ts';
import { Mark } from '../../core/trace/board.ts';
import { prepareTimeline } from '../../core/trace/prepare.ts';
import type { RecordedSearch } from '../../core/trace/record-search.ts';
import { Recorder } from '../../core/trace/recorder.ts';
import { traceVisits } from '../../core/trace/visits.ts';
import type { Fault } from '../../draw/fault.ts';
import { decodeMaze, encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { checkFileSize, parseMaze, type ReadMaze } from '../../formats/read/parse.ts';
import { resultOrRefusal, unlessRefused } from '../../formats/refusals.ts';
import { say, type Phrase } from '../../messages/phrase.ts';

/** What the page shows of an answer. It is empty where there is nothing to judge. */
export interface Check {
  readonly outcome?:
    'valid' | 'invalid' | 'visits' | 'unread' | 'another' | 'perfect' | 'imperfect';
  readonly says?: readonly Phrase[];
  /** How the answer was read, and other asides. */
  readonly notes?: readonly Phrase[];
  readonly fault?: Fault;
  /** The cells of a board that marks loops and what is cut off, and how many of each there are. */
  readonly flaws?: { readonly marks: Uint8Array; readonly loops: number; readonly cutOff: number };
  /** The maze that the answer shows, where that is not the one it was checked against. */
  readonly other?: MazeData;
}

type Checked = Check & {
  readonly recorded?: RecordedSearch;
  /** Why the recorded path has another length than the verdict says. */
  readonly recount?: Phrase;
};

/** A list of pairs can pass for a maze of noughts and ones, but only for one narrower than this. */
const LEAST_TILES = 3;

/** Judges what a program printed: a way through the maze, the maze itself, or another maze. */
export async function check(data: MazeData, source: Blob | string): Promise<Checked> {
  const maze = decodeMaze(data);
  if (typeof source !== 'string') checkFileSize(source.size);
  const text = typeof source === 'string' ? source : await source.text();
  if (!text.trim()) return isOwn(maze) ? checkMaze(maze) : {};

  // A matrix of the path must not pass for a maze of noughts and ones.
  const redrawn = withMatrixDrawn(maze, text);
  const verdict = resultOrRefusal(() => judgeAnswer(maze, text, { redrawn }));
  const read = verdict instanceof InputError ? undefined : verdict;
  const shown = read?.valid ? undefined : mazeIn(redrawn);
  if (shown && differs(shown, maze, read))
    return { outcome: 'another', other: encodeMaze(shown), notes: shown.notes };
  if (!(verdict instanceof InputError)) return checkWay(maze, verdict);
  const why = [verdict.phrase];
  return shown ? { ...checkMaze(maze), notes: why } : { outcome: 'unread', says: why };
}

/** Whether the maze may be the student's own work. */
function isOwn({ recipe, puzzle }: Maze): boolean {
  return !recipe && !puzzle;
}

function checkMaze(maze: Maze): Check {
  const perfection = judgeMaze(maze);
  const { perfect, loops, loopCells, cutOff } = perfection;
  const marks = new Uint8Array(maze.grid.size);
  for (const cell of loopCells) marks[cell] = Mark.OtherFrontier;
  for (const cell of cutOff) marks[cell] = Mark.Filled;
  return {
    outcome: perfect ? 'perfect' : 'imperfect',
    says: describePerfection(perfection),
    flaws: { marks, loops, cutOff: cutOff.length },
  };
}

function checkWay(maze: Maze, verdict: Verdict): Checked {
  const { valid, kind, cells, badStep, problem } = verdict;
  const notes = [...verdict.notes, ...(isOwn(maze) ? describePerfection(judgeMaze(maze)) : [])];
  const recorded = cells.length > 0 ? record(maze, verdict) : undefined;
  // A search's jumps are no faults, but whoever meant a path must learn of the first.
  if (kind === 'visits') return { outcome: 'visits', notes: [problem!, ...notes], recorded };
  return {
    outcome: valid ? 'valid' : 'invalid',
    says: describeVerdict({ ...verdict, notes: [] }),
    notes,
    fault: badStep && { from: badStep.from, to: badStep.to ?? badStep.wall ?? badStep.from },
    recorded,
    recount: recorded && recount(maze, verdict, recorded.search.moves),
  };
}

function recount(maze: Maze, { moves, unit }: Verdict, length: number | null): Phrase | undefined {
  if (moves === null || length === null || moves === length) return undefined;
  const { units } = say.checking;
  return say.learn.recount(units[ownLattice(maze).unit](), length, moves, units[unit]());
}

function record(maze: Maze, { kind, cells, fewest }: Verdict): RecordedSearch {
  const recorder = new Recorder();
  const { path, visited } = traceVisits(maze, cells, recorder);
  const search = {
    moves: path && path.length - 1,
    cost: path && costOfPath(maze, path),
    // Only jumps or backtracks show where a search has been.
    visited: kind === 'visits' || visited < cells.length ? visited : undefined,
    gaveUp: path || fewest === null ? undefined : say.learn.fellShort(),
  };
  return { timeline: prepareTimeline(maze.grid, recorder.finish()), search };
}

function mazeIn(text: string): ReadMaze | undefined {
  const maze = unlessRefused(() => parseMaze(text, {}, { doubt: 'guess' }));
  if (!maze) return undefined;
  const { solid, columns, rows } = maze.grid.plan;
  return solid && Math.min(columns, rows) < LEAST_TILES ? undefined : maze;
}

/** A path that is drawn over a wall opens that wall, but makes no other maze. */
function differs(shown: Maze, maze: Maze, verdict?: Verdict): boolean {
  const [one, other] = [shown, maze].map((each) => latticeIn('tiles', each)?.maze ?? each);
  const { shape, columns, rows } = one.grid.plan;
  const { plan } = other.grid;
  if (shape !== plan.shape || columns !== plan.columns || rows !== plan.rows) return true;
  const breaks = verdict?.problem?.code === say.checking.problems.wall(0, '', '').code;
  return other.passages.some((open, cell) =>
    breaks ? open & ~one.passages[cell] : open !== one.passages[cell],
  );
}
