import { descend, flood, type Flood } from '../../../../core/distances.ts';
import type { Point } from '../../../../core/grid/geometry.ts';
import type { Maze } from '../../../../core/maze.ts';
import { say } from '../../../../messages/phrase.ts';
import { named, type Sight } from '../ink/sight.ts';
import type { Corrections, PictureReading } from '../reading.ts';
import { endCells, endsShown } from './ends.ts';
import { isPerfect, isSound, type Fit } from './fit.ts';
import type { RuledLook } from './look.ts';
import { projectionLike } from './projection.ts';

/** Where less of a maze than this is joined to its ends, the rest may lie beyond bridges. */
const LEAST_JOINED = 0.97;
/** Tiles may have pockets, but with less than this the walls may have been taken for the floor. */
const LEAST_JOINED_TILES = 0.75;

/** The picture as a maze of square cells or tiles. */
export function readRuled(look: RuledLook, corrections: Corrections): PictureReading {
  const { sight, fit, faint, isSharp } = look;
  const ends = endsShown(fit, sight, corrections);
  const solved = solveFit(fit, sight, ends);
  const [reading, joined] = [solved.reading, solved.joined()];
  const isParted = !reading.route && joined >= LEAST_JOINED && isSharp;
  // A convincing maze speaks for itself.
  const settled =
    isPerfect(fit) || isSound(fit) ? [say.seeing.unlikeMaze().code, say.seeing.cropped().code] : [];
  const doubts = [...sight.doubts.filter(({ code }) => !settled.includes(code)), ...ends.doubts];
  const unsure = fit.unsure.at(0) ?? faint.at(0);
  if (unsure) doubts.push(say.seeing.unclearWall(named(fit.place(unsure))));
  const least = fit.reading.grid.plan.solid ? LEAST_JOINED_TILES : LEAST_JOINED;
  if (!reading.route && (!isParted || doubts.length > 0)) doubts.push(say.seeing.noWay());
  else if (joined < least) doubts.push(say.seeing.closedParts());
  // The note on ends that Clew chose says that nothing is marked.
  const chosen = ends.doubts.length > 0 ? fit.reading.notes : reading.notes;
  return { ...reading, notes: [...chosen, ...ends.notes], doubts };
}

export interface Solved {
  readonly reading: PictureReading;
  /** The share of the maze that leads to an end. */
  readonly joined: () => number;
}

/** Solves a maze between the ends that are known, once its route is asked for. */
export function solveFit(
  fit: Fit,
  { width, height, walls }: Pick<Sight, 'width' | 'height' | 'walls'>,
  ends: Corrections,
): Solved {
  const { grid, passages, notes } = fit.reading;
  const projection = projectionLike(fit.place, grid.plan.columns, grid.plan.rows);
  const { start, goals, note } = endCells(fit, projection, ends);
  const maze: Maze = { grid, passages, start, goals };
  const pixelOf = (cell: number): Point => fit.place(grid.layout.centre(cell));
  let flooded: Flood | undefined;
  let route: Point[] | null | undefined;
  const fromGoals = (): Flood => (flooded ??= flood(maze, goals));
  const reading = {
    width,
    height,
    walls,
    ruled: { maze, projection },
    from: pixelOf(start),
    to: pixelOf(goals[0]),
    get route() {
      return (route ??= descend(maze, fromGoals().distances, start)?.map(pixelOf) ?? null);
    },
    notes: note ? [...notes, note] : notes,
    doubts: [],
  };
  const joined = (): number =>
    (fromGoals().order.length + (reading.route ? 0 : flood(maze, [start]).order.length)) /
    grid.cellCount;
  return { reading, joined };
}
