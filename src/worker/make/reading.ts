import { solveMaze } from '../../core/solve.ts';
import { encodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import {
  checkFileSize,
  parseMaze,
  type ParseOptions,
  type ReadMaze,
} from '../../formats/read/parse.ts';
import { SignsError, type SignUse } from '../../formats/read/text/legend/roles.ts';
import type { Phrase } from '../../messages/phrase.ts';

export interface Found {
  readonly data: MazeData;
  readonly notes: Phrase[];
  /** Only for a plain maze of tiles, whose signs could all mean something else. */
  readonly signs?: readonly SignUse[];
}

/** A `SignsError` as plain data. */
export interface Question {
  readonly doubt: Phrase;
  readonly signs: readonly SignUse[];
}

export async function read(
  source: Blob | string,
  options?: ParseOptions,
): Promise<Found | Question> {
  try {
    const maze = await parse(source, options);
    const isTiles = maze.grid.plan.solid && !maze.puzzle;
    return { data: encodeMaze(maze), notes: maze.notes, signs: isTiles ? maze.signs : undefined };
  } catch (error) {
    if (error instanceof SignsError) return { doubt: error.phrase, signs: error.signs };
    throw error;
  }
}

/** The maze that some signs would give, and the fewest moves through it. */
export async function trySigns(
  source: Blob | string,
  options: ParseOptions,
): Promise<{ data: MazeData; moves?: number }> {
  const maze = await parse(source, options);
  const { path } = solveMaze(maze, { solver: 'bfs' });
  return { data: encodeMaze(maze), moves: path ? path.length - 1 : undefined };
}

async function parse(source: Blob | string, options?: ParseOptions): Promise<ReadMaze> {
  if (typeof source === 'string') return parseMaze(source, options, { doubt: 'guess' });
  checkFileSize(source.size);
  return parseMaze(new Uint8Array(await source.arrayBuffer()), options, { doubt: 'guess' });
}
