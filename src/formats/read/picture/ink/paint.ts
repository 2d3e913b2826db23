// Paint is whatever has neither the hue of the walls nor that of the floor: marks and drawn routes.
import { clamp } from '../../../../core/grid/geometry.ts';
import { blank, longSide, quantile, setDots, shortSide, type Mask } from '../../../masks/mask.ts';
import { piecesOf, type Piece } from '../../../masks/pieces.ts';
import type { Pixels } from '../reading.ts';
import type { Strokes } from './strokes.ts';

/** How far a hue is from the maze's own at the rim of some paint, and at its heart. */
const TINGED = 16;
const VIVID = 52;

const redness = (data: Pixels['data'], dot: number): number => data[4 * dot] - data[4 * dot + 1];
const yellowness = (data: Pixels['data'], dot: number): number =>
  ((data[4 * dot] + data[4 * dot + 1]) >> 1) - data[4 * dot + 2];

export function paintOf(colours: Pixels, strokes: Strokes): Piece[] {
  const oddness = oddnessOf(colours, strokes).dots;
  const [paper, tones] = [strokes.paper.dots, strokes.tones.dots];
  const mask = blank(colours);
  for (let dot = 0; dot < oddness.length; dot++) {
    // JPEG smears a colour over the wall beside it, which is then far darker than it is coloured.
    const odd = oddness[dot];
    if (odd > TINGED && odd > 0.42 * (paper[dot] - tones[dot])) mask.dots[dot] = 1;
  }
  const pieces: Piece[] = [];
  for (const piece of piecesOf(mask, 'corners')) {
    const vivid = piece.dots.filter((dot) => oddness[dot] > VIVID);
    if (vivid.length > piece.dots.length / 8 && !isTintedWall(piece, mask, oddness, strokes))
      pieces.push(piece);
    else setDots(mask, piece.dots, 0);
  }
  return pieces;
}

/** Whether a piece is a wall whose colour changes by degrees, or has been shifted a little by JPEG. */
function isTintedWall(piece: Piece, paint: Mask, oddness: Uint8Array, strokes: Strokes): boolean {
  const depths = strokes.depths.dots;
  const deep = 0.6 * strokes.usual;
  const sides = [-3, 3, -3 * paint.width, 3 * paint.width];
  let [gradual, sudden] = [0, 0];
  for (const dot of piece.dots) {
    if (depths[dot] < deep) continue;
    for (const side of sides) {
      if (paint.dots[dot + side] !== 0 || depths[dot + side] < deep) continue;
      if (oddness[dot] - oddness[dot + side] < 10) gradual++;
      else sudden++;
    }
  }
  const isThin =
    piece.dots.length <= (strokes.breadth + 1.5) * (longSide(piece) + shortSide(piece));
  const isDull = piece.dots.every((dot) => oddness[dot] < 1.7 * VIVID);
  return gradual > 2 * sudden + 1 || (gradual + sudden > 0 && isThin && isDull);
}

/** How far each dot's hue is from every blend of the floor's and the walls'. */
function oddnessOf(colours: Pixels, strokes: Strokes): Mask {
  const { samples, depths, paper, grain, reach } = strokes;
  const { data } = colours;
  const beside = samples.map((dot) => {
    while (dot > 0 && depths.dots[dot] > grain + 8) dot--;
    return Math.max(0, depths.dots[dot - reach] > grain + 8 ? dot : dot - reach);
  });
  const hueOf = (dots: readonly number[]): number[] =>
    [redness, yellowness].map((part) => quantile(dots.map((dot) => part(data, dot))));
  const [floorRed, floorYellow] = hueOf(beside);
  const [wallRed, wallYellow] = hueOf(samples);
  const [toRed, toYellow] = [wallRed - floorRed, wallYellow - floorYellow];
  const span = toRed ** 2 + toYellow ** 2 + 1;
  const usualLight = quantile(samples.map((dot) => paper.dots[dot]));
  const oddness = blank(colours);
  const { dots } = oddness;
  for (let dot = 0; dot < dots.length; dot++) {
    // Shade takes the colour out of tinted paper.
    const light = paper.dots[dot] / usualLight;
    const red = redness(data, dot) - light * floorRed;
    const yellow = yellowness(data, dot) - light * floorYellow;
    if (red * red + yellow * yellow <= TINGED * TINGED) continue;
    // Thin walls are paler than their crossings, so the blend runs on past the usual wall.
    const blend = clamp((red * toRed + yellow * toYellow) / span, -0.3, 1.8);
    const off = Math.sqrt((red - blend * toRed) ** 2 + (yellow - blend * toYellow) ** 2);
    dots[dot] = Math.min(255, off);
  }
  return oddness;
}
