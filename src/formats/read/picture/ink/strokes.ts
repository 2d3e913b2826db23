// Tells ink from paper by how much darker a dot is than the paper round it, whatever the light.
import { brightest, inverted, withoutDarkLines } from '../../../masks/brightest.ts';
import { blank, longSide, quantile, setDots, type Mask } from '../../../masks/mask.ts';
import { piecesOf } from '../../../masks/pieces.ts';
import type { Tones } from './tones.ts';

/** Less contrast than this, of 255, is never a line. */
const FAINTEST = 14;
/** As a share of the usual line's depth. */
const PALE = 0.45;

export interface Strokes {
  /** The tones, turned so that ink is dark. */
  readonly tones: Mask;
  /** What each dot would be without ink. */
  readonly paper: Mask;
  /** The share of the paper's light that each dot lacks, of 255. */
  readonly depths: Mask;
  /** The greatest depth within `reach` dots. */
  readonly peaks: Mask;
  readonly reach: number;
  /** The depth of bare paper, which is its grain, and that of a usual line. */
  readonly grain: number;
  readonly usual: number;
  /** The width of a usual line. */
  readonly breadth: number;
  /** Dots in the middle of lines, each crossing of a line counted once. */
  readonly samples: readonly number[];
}

export function strokesOf(picture: Tones, dark: boolean): Strokes {
  const tones = dark ? picture : inverted(picture);
  const radius = Math.ceil(Math.max(4, picture.pitch, Math.min(tones.width, tones.height) / 40));
  const paper = withoutDarkLines(tones, radius);
  const depths = depthsOf(tones, paper);
  const reach = Math.max(1, Math.min(3, Math.round(picture.pitch / 12)));
  const { split, grain } = splitDepths(depths);
  const lines = crossings(depths, Math.max(FAINTEST, split));
  // The grain of a table may have more lines than the maze on it, but they are weaker.
  const contrasts = lines.map(({ dot }) => paper.dots[dot] - tones.dots[dot]);
  const strong = quantile(contrasts, 0.97);
  const clear = lines.filter((_, at) => contrasts[at] > 0.4 * strong);
  const samples = clear.map(({ dot }) => dot);
  const breadth = quantile(clear.map(({ length }) => length));
  const usual = quantile(samples.map((dot) => depths.dots[dot]));
  const peaks = brightest(depths, reach);
  return { tones, paper, depths, peaks, reach, grain, usual, breadth, samples };
}

function depthsOf(tones: Mask, { dots: paper }: Mask): Mask {
  const depths = blank(tones);
  const [from, to] = [tones.dots, depths.dots];
  for (let dot = 0; dot < to.length; dot++) {
    // In deep shade there is only noise, which a share would magnify.
    to[dot] = (255 * (paper[dot] - from[dot])) / Math.max(80, paper[dot]);
  }
  return depths;
}

/** Otsu's split into paper and ink, and the median of the paper. */
function splitDepths({ dots }: Mask): { split: number; grain: number } {
  const counts = new Int32Array(256);
  for (let dot = 0; dot < dots.length; dot++) counts[dots[dot]]++;
  const total = counts.reduce((sum, count, depth) => sum + count * depth, 0);
  let [below, sum, best, split, bare] = [0, 0, 0, 0, 0];
  counts.forEach((count, depth) => {
    below += count;
    sum += count * depth;
    const above = dots.length - below;
    const spread = below * above * (sum / below - (total - sum) / above) ** 2;
    if (spread > best) [best, split, bare] = [spread, depth, below];
  });
  let grain = 0;
  for (let seen = counts[0]; seen < bare / 2; seen += counts[grain]) grain++;
  return { split, grain };
}

/** Where rows cross lines: the deepest dot of each crossing, and its length. */
function crossings(
  { width, height, dots }: Mask,
  least: number,
): { dot: number; length: number }[] {
  const found = [];
  const stride = Math.ceil(dots.length / 2e5);
  for (let y = 0; y < height; y += stride) {
    for (let dot = y * width, end = dot + width; dot < end; dot++) {
      const first = dot;
      let deepest = dot;
      for (; dot < end && dots[dot] > least; dot++) if (dots[dot] > dots[deepest]) deepest = dot;
      if (dot > first) found.push({ dot: deepest, length: dot - first });
    }
  }
  return found;
}

/** The lines that have at least a share of the usual depth, each as wide as at half its own. */
export function inkOf(strokes: Strokes, share: number): Mask {
  const { grain, usual, reach, breadth } = strokes;
  const [depths, peaks, paper] = [strokes.depths.dots, strokes.peaks.dots, strokes.paper.dots];
  const least = Math.max(FAINTEST, grain + Math.max(share * (usual - grain), 0.8 * grain));
  const solid = solidTone(strokes);
  const ink = blank(strokes.depths);
  const { dots } = ink;
  const sides = [1, ink.width, ink.width - 1, ink.width + 1];
  const standsOut = (dot: number, distance: number, by: number, ways: number): boolean => {
    for (let way = 0; way < ways; way++) {
      const beside = (steps: number): number =>
        Math.max(depths[dot - steps * sides[way]] ?? 0, depths[dot + steps * sides[way]] ?? 0);
      // The shade along a strong line is no line of its own.
      let clear = depths[dot] - beside(distance) > by;
      for (let steps = 1; clear && steps < distance; steps++)
        clear = beside(steps) < 3 * depths[dot];
      if (clear) return true;
    }
    return false;
  };
  for (let dot = 0; dot < dots.length; dot++) {
    const depth = depths[dot];
    if (paper[dot] < solid) dots[dot] = 1;
    else if (depth < least) continue;
    // A pale wall is no broader than the others, as a watermark or a shadow is.
    else if (depth < PALE * usual && !standsOut(dot, breadth + 1, (depth - grain) / 2, 4)) continue;
    else if (2 * depth >= peaks[dot] + grain) dots[dot] = 1;
    // A faint line is outshone where it meets a strong one, but still stands out to both sides.
    else if (standsOut(dot, reach, least - grain, 2)) dots[dot] = 1;
  }
  if (share < PALE) removeFlecks(ink, strokes);
  return ink;
}

/** JPEG scatters pale flecks along a line. */
function removeFlecks(ink: Mask, { depths, usual, reach }: Strokes): void {
  const isPale = (dot: number): boolean => depths.dots[dot] < PALE * usual;
  if (!ink.dots.some((inked, dot) => inked && isPale(dot))) return;
  for (const piece of piecesOf(ink, 'corners')) {
    if (longSide(piece) <= 3 + 2 * reach && piece.dots.every(isPale)) setDots(ink, piece.dots, 0);
  }
}

/** Ink too broad to be seen as a line is darker than this. It is 0 where shade is as dark as ink. */
function solidTone({ tones, paper, samples }: Strokes): number {
  const ink = quantile(samples.map((dot) => tones.dots[dot]));
  const papers = samples.map((dot) => paper.dots[dot]);
  const [dim, usual] = [quantile(papers, 0.02), quantile(papers)];
  return dim - ink > 0.4 * (usual - ink) ? ink + 0.25 * (dim - ink) : 0;
}
