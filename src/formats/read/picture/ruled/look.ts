// All that is seen of a maze before its ends are settled: the walls, their lattice, and the marks.
import type { Point } from '../../../../core/grid/geometry.ts';
import { around } from '../../../../draw/boxes.ts';
import { apart, blank, times } from '../../../masks/mask.ts';
import type { Sight } from '../ink/sight.ts';
import { isTouched, retouched } from '../ink/touches.ts';
import type { Bitmap, Pixels, Touch } from '../reading.ts';
import { boardIn } from './board.ts';
import { sharpnessOf } from './faint.ts';
import { isPerfect, type Fit } from './fit.ts';
import { findLattice } from './lattice.ts';
import { readRuled } from './read.ts';
import { secondSight } from './second-sight.ts';
import { withStandouts } from './standouts.ts';

export type Look = RuledLook | { readonly sight: Sight; readonly fit?: undefined };

export interface RuledLook {
  readonly sight: Sight;
  readonly fit: Fit;
  /** Fits other walls to the same lattice, where the walls alone would not show it. */
  readonly fitOf?: (walls: Bitmap) => Fit;
  /** Points of the maze at which a passage may be a faint wall. */
  readonly faint: readonly Point[];
  /** True where no wall is much weaker than the others, as a stray line would be. */
  readonly isSharp: boolean;
}

/** The careful look, or a plainer one where that leaves fewer doubts. */
export function bestLook(sight: Sight, pixels: Pixels): Look {
  const found = findLattice(sight.walls);
  const first = found ? ruledLook(sight, found, pixels) : { sight, fit: undefined };
  if (first.fit && isPerfect(first.fit)) return first;
  // Where nothing fitted, the maze is most likely not ruled, and is not worth straightening again.
  const second = secondSight(pixels, first.fit !== undefined);
  if (!second) return first;
  const { walls, fit } = second;
  if (!first.fit) return ruledLook(sightOn(fit, walls, sight), fit, pixels);
  const other = ruledLook({ ...sightOn(fit, walls, sight), marks: sight.marks }, fit, pixels);
  return readRuled(first, {}).doubts.length < readRuled(other, {}).doubts.length ? first : other;
}

export function boardLook(pixels: Pixels): Look | undefined {
  const board = boardIn(pixels);
  if (!board) return undefined;
  const { sight, fitOf } = board;
  return { ...ruledLook(sight, fitOf(sight.walls), pixels), fitOf };
}

export function lookAgain(untouched: Look, pixels: Pixels, touches: readonly Touch[]): Look {
  const sight = retouched(untouched.sight, touches);
  const fit = ((untouched.fit && untouched.fitOf) ?? findLattice)(sight.walls);
  return fit ? ruledLook(sight, fit, pixels, touches) : { sight };
}

function ruledLook(
  sight: Sight,
  fit: Fit,
  pixels: Pixels,
  touches: readonly Touch[] = [],
): RuledLook {
  // What someone erased or drew over is still in the pixels.
  const counts = (point: Point): boolean =>
    !isTouched(fit.place(point), touches, sight.corridor / 3);
  const { faint, weak } = sharpnessOf(fit, pixels);
  return {
    ...withStandouts(sight, fit, pixels, counts),
    faint: faint.filter(counts),
    isSharp: !weak.some(counts),
  };
}

/** A look that missed the walls has their measures wrong too, and may have made up its marks. */
function sightOn({ reading, place }: Fit, walls: Bitmap, missed: Sight): Sight {
  const { columns, rows, solid } = reading.grid.plan;
  const corners = [0, columns].flatMap((x) => [0, rows].map((y) => place({ x, y })));
  const { left, top, right, bottom } = around(
    ...corners.map((corner) => times(corner, 1 / walls.scale)),
  );
  const inside = { ...blank(walls), scale: walls.scale };
  for (let y = Math.max(0, Math.round(top)); y < bottom; y++) {
    const row = inside.dots.subarray(y * walls.width, (y + 1) * walls.width);
    row.fill(1, Math.max(0, left), right);
  }
  const pitch = apart(corners[0], corners[1]) / rows;
  const [corridor, wall] = solid ? [pitch, pitch] : [0.8 * pitch, 0.2 * pitch];
  const marks = missed.marks.map(({ centre, radius, colour }) => ({ centre, radius, colour }));
  return { ...missed, walls, inside, corridor, wall, marks };
}
