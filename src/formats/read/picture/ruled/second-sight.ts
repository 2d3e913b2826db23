// A plainer look at a picture in flat colours, for where the careful one dropped a wall or took
// the floor for walls: one of the commonest colours is the floor, and another the walls.
import { greatest } from '../../../../core/collections/extremes.ts';
import type { Mask } from '../../../masks/mask.ts';
import { colourOfDot, differ, type Colour } from '../ink/colours.ts';
import { tonesOf } from '../ink/tones.ts';
import type { Bitmap, Pixels } from '../reading.ts';
import { isPerfect, isSound, type Fit } from './fit.ts';
import { findLattice } from './lattice.ts';
import { withFloorAtEnds } from './standouts.ts';
import { isTextbookMaze } from './tile-shapes.ts';

/** Larger pictures are photographs, which have no flat colours. */
export const MOST_PIXELS = 5e6;
const SAMPLES = 4000;
/** Colours that are nearer than this count as one. */
const APART = 60;
/** A colour is common with this share of a picture, and the common ones must have most of it. */
const [COMMON, MOST] = [0.02, 0.8];
/** How far a wall's colour may stray from the line through floor and wall, as a share of that line. */
const ASTRAY = 0.3;

/** The first choice of floor and walls that makes a convincing maze. */
export function secondSight(
  pixels: Pixels,
  mayBeAskew: boolean,
): { walls: Bitmap; fit: Fit } | undefined {
  if (pixels.width * pixels.height > MOST_PIXELS) return undefined;
  const { colours, scale } = tonesOf(pixels);
  const common = commonColours(colours);
  const isSmall = colours.width * colours.height < MOST_PIXELS / 50;
  for (const floor of common) {
    for (const wall of common.filter((other) => other !== floor)) {
      const walls = { ...wallsOf(colours, floor, wall), scale };
      const found = findLattice(
        walls,
        (mayBeAskew || isSmall) && (floor === common[0] || wall === common[0]),
      );
      const fit = found?.reading.grid.plan.solid ? withFloorAtEnds(found, pixels) : found;
      if (fit && isConvincing(fit, floor === common[0])) return { walls, fit };
    }
  }
  return undefined;
}

/** The walls of a maze have no loops either, so without two gaps it may be inside out. */
function isConvincing(fit: Fit, isMostlyFloor: boolean): boolean {
  const { solid, mask, columns, rows } = fit.reading.grid.plan;
  const isRightWayOut = solid
    ? isTextbookMaze({ columns, rows, floor: mask! })
    : isMostlyFloor && !mask;
  return isSound(fit) || (isRightWayOut && isPerfect(fit));
}

/** Up to three, the commonest first. */
function commonColours(pixels: Pixels): Colour[] {
  // A stride that is prime does not keep step with the lattice.
  let rest = Array.from({ length: SAMPLES }, (_, sample) =>
    colourOfDot(pixels, (sample * 7919) % (pixels.width * pixels.height)),
  );
  const common: Colour[] = [];
  while (common.length < 3 && rest.length > 0) {
    const counts = new Uint16Array(1 << 12);
    const binOf = ([red, green, blue]: Colour): number =>
      ((red >> 4) << 8) | (green & 0xf0) | (blue >> 4);
    for (const colour of rest) counts[binOf(colour)]++;
    const top = greatest(rest, (colour) => counts[binOf(colour)])!;
    const others = rest.filter((colour) => differ(colour, top) > APART);
    if (rest.length - others.length < COMMON * SAMPLES) break;
    common.push(top);
    rest = others;
  }
  return rest.length <= (1 - MOST) * SAMPLES ? common : [];
}

/** Whatever is over halfway from the floor's colour to the wall's, or beyond it. */
function wallsOf({ width, height, data }: Pixels, floor: Colour, wall: Colour): Mask {
  const [toRed, toGreen, toBlue] = wall.map((part, at) => part - floor[at]);
  const length = toRed ** 2 + toGreen ** 2 + toBlue ** 2;
  const dots = new Uint8Array(width * height);
  for (let dot = 0, at = 0; dot < dots.length; dot++, at += 4) {
    const red = data[at] - floor[0];
    const green = data[at + 1] - floor[1];
    const blue = data[at + 2] - floor[2];
    const along = (red * toRed + green * toGreen + blue * toBlue) / length;
    if (along < 0.45) continue;
    const astray = (red * red + green * green + blue * blue) / length - along * along;
    if (astray < (ASTRAY * along) ** 2) dots[dot] = 1;
  }
  return { width, height, dots };
}
