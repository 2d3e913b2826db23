import { InputError } from '../../../core/errors.ts';
import type { Point } from '../../../core/grid/geometry.ts';
import { cellsAlong } from '../../../core/rules/lines.ts';
import { solveMaze, suitedSolver } from '../../../core/solve.ts';
import { bendsAlong, traceBends } from '../../../draw/thread.ts';
import { say } from '../../../messages/phrase.ts';
import { flatPen } from '../../write/picture/raster.ts';
import { decodePicture } from './decoding/decode.ts';
import { sniffPicture } from './decoding/header.ts';
import { ownMazeIn } from './own.ts';
import { readerOf, type Reader } from './read.ts';
import type { Corrections, PictureReading, Pixels } from './reading.ts';
import { nearestCell } from './ruled/ends.ts';
import { inverse, project } from './ruled/projection.ts';

type Ruled = NonNullable<PictureReading['ruled']>;
export type Ends = Pick<Corrections, 'from' | 'to'>;
export type Finding = Omit<PictureReading, 'walls' | 'flood'>;

/** A picture file, which is decoded once at most. */
export interface PictureFile {
  pixels(): Promise<Pixels>;
  /** An end that is missing counts among the doubts. */
  read(ends: Ends): Promise<Finding>;
}

/** @throws InputError where the header tells that the file cannot be opened. */
export function pictureFile(file: Uint8Array): PictureFile {
  const header = sniffPicture(file);
  if (!header) throw new InputError(say.pictureFiles.noPicture());
  const { width, height } = header;
  let decoded: Promise<Pixels> | undefined;
  let reader: Reader | undefined;
  const pixels = (): Promise<Pixels> => (decoded ??= decodePicture(file));
  return {
    pixels,
    async read(ends) {
      for (const end of [ends.from, ends.to]) {
        if (!end || (end.x >= 0 && end.y >= 0 && end.x < width && end.y < height)) continue;
        throw new InputError(say.pictureFiles.offPicture(...pixelAt(end), width, height));
      }
      const own = ownMazeIn(file);
      if (own) return { width, height, ...solveOwn(own, ends), notes: [], doubts: [] };
      const reading = (reader ??= readerOf(await pixels()))(ends);
      if (reading.from && reading.to) return reading;
      return { ...reading, doubts: [...reading.doubts, say.pictureFiles.noEnds()] };
    },
  };
}

function solveOwn(own: Ruled, ends: Ends): Pick<Finding, 'ruled' | 'from' | 'to' | 'route'> {
  const { projection } = own;
  const { grid } = own.maze;
  const cellAt = (pixel: Point): number => nearestCell(grid, project(inverse(projection), pixel));
  const start = ends.from ? cellAt(ends.from) : own.maze.start;
  const goals = ends.to ? [cellAt(ends.to)] : own.maze.goals;
  const ruled = { maze: { ...own.maze, start, goals }, projection };
  const { path } = solveMaze(ruled.maze, { solver: suitedSolver(ruled.maze, {}, 'bfs') });
  const last = path?.at(-1) ?? goals.at(0);
  return {
    ruled,
    from: centreOf(ruled, start),
    to: last === undefined ? undefined : centreOf(ruled, last),
    route: path && routeAlong(ruled, path),
  };
}

export function centreOf({ maze, projection }: Ruled, cell: number): Point {
  return project(projection, maze.grid.layout.centre(cell));
}

/** A path of cells, in the picture. */
export function routeAlong(ruled: Ruled, path: readonly number[]): Point[] {
  const { grid, puzzle } = ruled.maze;
  const cells = puzzle ? cellsAlong(grid, path) : path;
  if (grid.plan.shape === 'square') return cells.map((cell) => centreOf(ruled, cell));
  // On other shapes, a straight line from centre to centre may graze a wall.
  const route = [centreOf(ruled, cells[0])];
  const pen = flatPen((_, to) => route.push(project(ruled.projection, to)), ruled.projection[0]);
  traceBends(pen, bendsAlong(grid, cells));
  return route;
}

/** A column and a row of a picture, from 0 at the top left. */
export type Pixel = readonly [x: number, y: number];

export function pixelAt({ x, y }: Point): [x: number, y: number] {
  return [Math.floor(x), Math.floor(y)];
}

export function middleOf([x, y]: Pixel): Point {
  return { x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 };
}
