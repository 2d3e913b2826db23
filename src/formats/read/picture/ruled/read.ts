import { descend, flood } from '../../../../core/distances.ts';
import type { Point } from '../../../../core/grid/geometry.ts';
import type { Maze } from '../../../../core/maze.ts';
import { say } from '../../../../messages/phrase.ts';
import type { Sight } from '../ink/sight.ts';
import type { Corrections, PictureReading, Projection } from '../reading.ts';
import { endsOf } from './ends.ts';
import { exactFit, type ExactTiles } from './exact.ts';
import type { Fit } from './fit.ts';
import { findLattice } from './lattice.ts';
import { inverse, project, projectionLike } from './projection.ts';
import type { Mapping } from './sheet.ts';

/** Where the start reaches less of a maze than this, the rest is likely joined by bridges. */
const LEAST_REACHED = 0.97;

/** The picture as a maze of square cells or tiles, where a lattice explains its walls. */
export function readRuled(sight: Sight, corrections: Corrections = {}): PictureReading | undefined {
  const fit = findLattice(sight.walls);
  if (!fit) return undefined;
  const { reading, reached } = solved(fit, sight, corrections);
  const doubts = [...sight.doubts, ...reading.doubts];
  if (fit.unsure.length > 0) {
    const { x, y } = fit.place(fit.unsure[0]);
    doubts.push(say.ruling.unclearWall(`${Math.round(x)},${Math.round(y)}`));
  }
  if (!reading.route) doubts.push(say.ruling.noWay());
  else if (reached < LEAST_REACHED && !fit.reading.grid.plan.solid) doubts.push(say.ruling.closedParts());
  return { ...reading, doubts };
}

/** Exact tiles leave nothing in doubt, and their ends are settled as those of text are. */
export function readExact(tiles: ExactTiles, corrections: Corrections): PictureReading {
  const { walls } = tiles;
  const sight = { width: walls.width, height: walls.height, walls };
  return solved(exactFit(tiles), sight, corrections).reading;
}

/** `reached` is the share of the cells that are joined to the goal. */
function solved(
  { reading, place }: Fit,
  { width, height, walls, marks }: Pick<Sight, 'width' | 'height' | 'walls'> & Partial<Sight>,
  corrections: Corrections,
): { reading: PictureReading; reached: number } {
  const { grid, passages } = reading;
  const projection = projectionLike(place, grid.plan.columns, grid.plan.rows);
  const { start, goal, note, doubt } = endsOf(reading, locator(place, projection), marks, corrections);
  const maze: Maze = { grid, passages, start, goals: [goal] };
  const { distances, order } = flood(maze, maze.goals);
  const pixelOf = (cell: number): Point => place(grid.layout.centre(cell));
  return {
    reading: {
      width,
      height,
      walls,
      ruled: { maze, projection },
      from: pixelOf(start),
      to: pixelOf(goal),
      route: descend(maze, distances, start)?.map(pixelOf) ?? null,
      notes: note ? [...reading.notes, note] : reading.notes,
      doubts: doubt ? [doubt] : [],
    },
    reached: order.length / grid.cellCount,
  };
}

/** From pixels to the maze: by the projection, less what that misses where the paper is bent. */
function locator(place: Mapping, projection: Projection): Mapping {
  const back = inverse(projection);
  return (pixel) => {
    const rough = project(back, pixel);
    const again = project(back, place(rough));
    return { x: 2 * rough.x - again.x, y: 2 * rough.y - again.y };
  };
}
