// What is drawn on a picture, as against its paper, the light on that, and the table under it.
import { greatest } from '../../core/collections/extremes.ts';
import { either, grown, not, shrunk, where, without } from '../masks/areas.ts';
import { brightest, darkest, withoutDarkLines, withoutLightLines } from '../masks/brightest.ts';
import { blank, countOf, quantile, type Mask } from '../masks/mask.ts';
import { maskOf, piecesOf, shareIn, type Piece } from '../masks/pieces.ts';
import { softened } from '../read/picture/ink/tones.ts';
import type { Pixels } from '../read/picture/reading.ts';

/** In dots: half the width of the broadest line, and how far a softened edge is felt. */
const LINE_REACH = 5;
export const EDGE_REACH = 2;
/** The least difference of tone, out of 255, that is meant. */
const FAINTEST = 5;
const PENUMBRA = 20;
/** Paper in shadow keeps this share of its light. */
export const DEEPEST_SHADOW = 0.45;

/** A picture taken apart into thin lines and broad colours. */
export interface Layers {
  /** Red, green and blue, softened. */
  readonly channels: readonly Mask[];
  /** The same without the lines. */
  readonly colours: readonly Mask[];
  /** How far each dot stands out as a part of a line. */
  readonly lines: Mask;
}

export function layersOf(pixels: Pixels): Layers {
  const channels = [0, 1, 2].map((channel) => {
    const tones = blank(pixels);
    return softened({ ...tones, dots: tones.dots.map((_, dot) => pixels.data[4 * dot + channel]) });
  });
  const [dark, light] = [withoutDarkLines, withoutLightLines].map((withoutLines) => {
    const colours = channels.map((tones) => withoutLines(tones, LINE_REACH));
    return { channels, colours, lines: difference(channels, colours) };
  });
  const weight = ({ lines }: Layers): number => lines.dots.reduce((sum, at) => sum + at * at, 0);
  // Chalk on a board.
  return weight(light) > 2 * weight(dark) ? light : dark;
}

/** By dot: the most that any channel changes near it. */
export function contrastOf(channels: readonly Mask[]): Mask {
  const [most, least] = [brightest, darkest].map((near) => channels.map((tones) => near(tones, 1)));
  return difference(most, least);
}

/**
 * The lines and the patches of colour within an area. Shadows and tables reach in from its rim, and
 * are left out unless `rimToo` is set.
 */
export function inkWithin({ colours, lines }: Layers, area: Mask, rimToo: boolean): Mask {
  const grain = level(lines, area, 0.6);
  const smooth = without(area, edgesOf(colours, area, grain > 0));
  const ground = maskOf(groundOf(piecesOf(smooth, 'sides'), colours, area, rimToo), area);
  // Where two grounds meet there is an edge, but nothing drawn.
  const patches = not(grown(either(ground, not(area)), 2 * EDGE_REACH));

  // On real paper, the faintest lines are its ruling or its creases.
  const faintest = FAINTEST + (grain && Math.max(3 * grain, level(lines, area, 0.997) / 3));
  return where(area, (dot) => patches.dots[dot] || (area.dots[dot] && lines.dots[dot] > faintest));
}

/** In a photograph a change of hue is an edge, but a gentle change of light is only a shadow's. */
function edgesOf(colours: readonly Mask[], area: Mask, isPhoto: boolean): Mask {
  const edges = (tones: readonly Mask[], faintest: number): Mask => {
    const contrast = contrastOf(tones);
    const least = faintest + 3 * level(contrast, area, 0.5);
    return where(area, (dot) => contrast.dots[dot] >= least);
  };
  if (!isPhoto) return edges(colours, FAINTEST);
  const [red, green, blue] = colours;
  const hues = [red, blue].map((tones) => ({
    ...tones,
    dots: tones.dots.map((tone, dot) => (255 + tone - green.dots[dot]) >> 1),
  }));
  return either(edges(colours, PENUMBRA), edges(hues, FAINTEST / 2));
}

function groundOf(
  regions: Piece[],
  colours: readonly Mask[],
  area: Mask,
  rimToo: boolean,
): Piece[] {
  const rim = without(area, shrunk(area, 1));
  const length = countOf(rim);
  const measured = regions.map((region) => ({
    region,
    contact: (shareIn(region, rim) * region.dots.length) / length,
    colour: colours.map((tones) => shareIn(region, tones)),
  }));
  const paper = greatest(measured, ({ contact, colour }) => contact * (64 + Math.min(...colour)));
  return measured
    .filter(({ contact, colour }) => {
      const shares = colour.map((tone, channel) => (tone + 16) / (paper!.colour[channel] + 16));
      const [least, most] = [Math.min(...shares), Math.max(...shares)];
      if (least > 0.97 && most < 1.03) return true;
      const isShadow = least > DEEPEST_SHADOW && most < 1.15 * least;
      return !rimToo && contact > (isShadow ? 0.06 : 0.25);
    })
    .map(({ region }) => region);
}

function difference(some: readonly Mask[], others: readonly Mask[]): Mask {
  const most = blank(some[0]);
  some.forEach(({ dots }, channel) => {
    const other = others[channel].dots;
    for (let dot = 0; dot < dots.length; dot++) {
      most.dots[dot] = Math.max(most.dots[dot], Math.abs(dots[dot] - other[dot]));
    }
  });
  return most;
}

/** The value that a share of an area lies below. */
export function level({ dots }: Mask, area: Mask, share: number): number {
  const sample: number[] = [];
  for (let dot = 0; dot < dots.length; dot += 7) if (area.dots[dot]) sample.push(dots[dot]);
  return quantile(sample, share);
}
