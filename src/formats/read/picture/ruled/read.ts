import { descend, flood } from '../../../../core/distances.ts';
import type { Point } from '../../../../core/grid/geometry.ts';
import type { Maze } from '../../../../core/maze.ts';
import { say } from '../../../../messages/phrase.ts';
import type { Sight } from '../ink/sight.ts';
import type { Corrections, PictureReading, Pixels } from '../reading.ts';
import { endCells, endsShown } from './ends.ts';
import { faintWalls } from './faint.ts';
import { isPerfect, isSound, type Fit } from './fit.ts';
import { findLattice } from './lattice.ts';
import { projectionLike } from './projection.ts';
import { secondSight } from './second-sight.ts';

/** Where less of a maze than this is joined to its goal, the rest may lie beyond bridges. */
const LEAST_JOINED = 0.97;

/** The picture as a maze of square cells or tiles, where a lattice explains its walls. */
export function readRuled(
  sight: Sight,
  corrections: Corrections,
  pixels: Pixels,
): PictureReading | undefined {
  const fit = findLattice(sight.walls);
  const reading = fit && readFit(fit, sight, corrections, pixels);
  if ((fit && isPerfect(fit)) || corrections.touches?.length) return reading;
  // Where nothing fitted, the maze is most likely not ruled, and is not worth straightening again.
  const second = secondSight(pixels, fit !== undefined);
  if (!second) return reading;
  const other = readFit(second.fit, { ...sight, walls: second.walls }, corrections, pixels);
  if (reading) return reading.doubts.length < other.doubts.length ? reading : other;
  // A look that missed the walls may have made up its marks too.
  const { gaps } = second.fit.reading;
  const { start, goals } = other.ruled!.maze;
  const passesGaps = gaps.length === 2 && [start, ...goals].some((end) => !gaps.includes(end));
  const isGiven = corrections.from && corrections.to;
  return passesGaps && !isGiven
    ? { ...other, doubts: [say.seeing.manyMarks(sight.marks.length)] }
    : other;
}

function readFit(fit: Fit, sight: Sight, corrections: Corrections, pixels: Pixels): PictureReading {
  const ends = endsShown(fit, sight, corrections);
  const { reading, joined } = solveFit(fit, sight, ends);
  // A convincing maze speaks for itself.
  const settled =
    isPerfect(fit) || isSound(fit) ? [say.seeing.unlikeMaze().code, say.seeing.cropped().code] : [];
  const doubts = [...sight.doubts.filter(({ code }) => !settled.includes(code)), ...ends.doubts];
  // A line that someone erased is still in the pixels.
  const faint = corrections.touches?.length ? [] : faintWalls(fit, pixels);
  const unsure = fit.unsure.at(0) ?? faint.at(0);
  if (unsure) {
    const { x, y } = fit.place(unsure);
    doubts.push(say.seeing.unclearWall(`${Math.round(x)},${Math.round(y)}`));
  }
  const hasCells = !fit.reading.grid.plan.solid;
  if (!reading.route) doubts.push(say.seeing.noWay());
  else if (hasCells && joined < LEAST_JOINED) doubts.push(say.seeing.closedParts());
  return { ...reading, notes: [...reading.notes, ...ends.notes], doubts };
}

export interface Solved {
  readonly reading: PictureReading;
  /** The share of the maze that leads to the goal. */
  readonly joined: number;
}

/** Solves a maze between the ends that are known. */
export function solveFit(
  fit: Fit,
  { width, height, walls }: Pick<Sight, 'width' | 'height' | 'walls'>,
  ends: Corrections,
): Solved {
  const { grid, passages, notes } = fit.reading;
  const projection = projectionLike(fit.place, grid.plan.columns, grid.plan.rows);
  const { start, goals, note } = endCells(fit, projection, ends);
  const maze: Maze = { grid, passages, start, goals };
  const { distances, order } = flood(maze, goals);
  const pixelOf = (cell: number): Point => fit.place(grid.layout.centre(cell));
  const reading = {
    width,
    height,
    walls,
    ruled: { maze, projection },
    from: pixelOf(start),
    to: pixelOf(goals[0]),
    route: descend(maze, distances, start)?.map(pixelOf) ?? null,
    notes: note ? [...notes, note] : notes,
    doubts: [],
  };
  return { reading, joined: order.length / grid.cellCount };
}
