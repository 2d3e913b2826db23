// A plainer look at a picture, for where the careful one dropped a wall or took the floor for walls.
import { quantile } from '../ink/mask.ts';
import { tonesOf } from '../ink/tones.ts';
import type { Bitmap, Pixels } from '../reading.ts';
import { isPerfect, type Fit } from './fit.ts';
import { findLattice } from './lattice.ts';

/** Larger pictures are photographs, whose light is too uneven for one threshold. */
const MOST_PIXELS = 5e6;
const SAMPLES = 5000;
/** Ink begins at this share of the way from the paper's tone to its own. */
const THRESHOLD = 0.4;

/** A perfect maze whose walls are simply all that is dark, or all that is light. */
export function secondSight(
  pixels: Pixels,
  mayBeAskew: boolean,
): { walls: Bitmap; fit: Fit } | undefined {
  if (pixels.width * pixels.height > MOST_PIXELS) return undefined;
  const { width, height, scale, dots: tones } = tonesOf(pixels);
  // A stride that is prime does not keep step with the lattice.
  const sample = Array.from({ length: SAMPLES }, (_, at) => tones[(at * 7919) % tones.length]);
  const [dark, light] = [quantile(sample, 0.02), quantile(sample, 0.98)];
  for (const [ink, paper] of [
    [dark, light],
    [light, dark],
  ]) {
    const isInk = Uint8Array.from({ length: 256 }, (_, tone) =>
      Number((tone - paper) / (ink - paper) > THRESHOLD),
    );
    const walls = { width, height, scale, dots: tones.map((tone) => isInk[tone]) };
    const fit = findLattice(walls, mayBeAskew);
    // Tiles without a gap may be a maze inside out, with its margin for a frame.
    const isFramedByMargin = fit?.reading.grid.plan.solid && fit.reading.gaps.length === 0;
    if (fit && !isFramedByMargin && isPerfect(fit)) return { walls, fit };
  }
  return undefined;
}
