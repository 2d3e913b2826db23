// The start and the goal of a maze that fits a picture.
import type { Point } from '../../../../core/grid/geometry.ts';
import type { Grid } from '../../../../core/grid/grid.ts';
import { NO_CELL } from '../../../../core/grid/layout.ts';
import type { Maze } from '../../../../core/maze.ts';
import { say, type Phrase } from '../../../../messages/phrase.ts';
import { apart } from '../../../masks/mask.ts';
import { placeEnds } from '../../ends.ts';
import { endsOf, isOn, type Ends } from '../free/ends.ts';
import { named, type Sight } from '../ink/sight.ts';
import type { Corrections, Projection } from '../reading.ts';
import type { Fit } from './fit.ts';
import { inverse, project } from './projection.ts';

/** The ends that the picture shows. The lattice knows the gaps better than the ink does. */
export function endsShown({ reading, place }: Fit, sight: Sight, corrections: Corrections): Ends {
  const gaps = reading.gaps.map((cell) => ({
    centre: place(reading.grid.layout.centre(cell)),
    width: sight.corridor,
  }));
  const ends = endsOf({ ...sight, gaps }, corrections);
  if (ends.from && ends.to) return ends;
  const known = ends.from ?? ends.to;
  // A mark that someone has taken for an end is in no doubt.
  const isGiven = known && (corrections.from ?? corrections.to);
  const mark = sight.marks.find((each) => !(isGiven && isOn(each, known, sight)));
  return mark ? { ...ends, doubts: [say.seeing.loneMark(named(mark.centre))] } : ends;
}

/** The cells at some ends. One that is missing is settled as in a file, with a note. */
export function endCells(
  fit: Fit,
  projection: Projection,
  { from, to }: Corrections,
): Pick<Maze, 'start' | 'goals'> & { note?: Phrase } {
  const { reading, place } = fit;
  const back = inverse(projection);
  const cellAt = (pixel: Point): number => {
    // The way there and back shows what the projection misses where the paper is bent.
    const rough = project(back, pixel);
    const again = project(back, place(rough));
    return nearestCell(reading.grid, { x: 2 * rough.x - again.x, y: 2 * rough.y - again.y });
  };
  return placeEnds({
    ...reading,
    marks: { start: from && cellAt(from), goals: to ? [cellAt(to)] : [] },
  });
}

export function nearestCell(grid: Grid, point: Point): number {
  let best = grid.cellAt(point.x, point.y);
  if (best !== NO_CELL) return best;
  best = grid.plan.mask?.indexOf(1) ?? 0;
  for (let cell = 0, least = Infinity; cell < grid.size; cell++) {
    const away = grid.has(cell) ? apart(grid.layout.centre(cell), point) : Infinity;
    if (away < least) [best, least] = [cell, away];
  }
  return best;
}
