// A board of obstacles, as programs that show a search draw it. It has no corridors and no border,
// so it is known by the lines between its tiles.
import type { Point } from '../../../../core/grid/geometry.ts';
import { blank, dotAt, quantile } from '../../../masks/mask.ts';
import { piecesOf } from '../../../masks/pieces.ts';
import { readTiles } from '../../tiles.ts';
import { ALIKE, differ, usualColour, vividness, type Colour } from '../ink/colours.ts';
import type { Sight } from '../ink/sight.ts';
import type { Bitmap, Pixels } from '../reading.ts';
import type { Fit } from './fit.ts';
import { lineAt, pitchOf } from './lines.ts';
import { MOST_PIXELS } from './second-sight.ts';
import { colourAt } from './standouts.ts';

const [LEAST_LINES, LEAST_PITCH] = [8, 6];
/** Out of 255: the least change from one pixel to the next that is an edge. */
const EDGE = 10;
/** The corridors of a maze, if they were taken for obstacles, would be in fewer pieces. */
const LEAST_OBSTACLES = 8;

export interface Board {
  readonly sight: Sight;
  /** The tiles that some walls fill. */
  readonly fitOf: (walls: Bitmap) => Fit;
}

/** Only a board in two colours, but for two tiles that are its ends. */
export function boardIn(pixels: Pixels): Board | undefined {
  const { width, height } = pixels;
  if (width * height > MOST_PIXELS) return undefined;
  const [inner, innerDown] = [linesOf(pixels, 'x'), linesOf(pixels, 'y')];
  if (Math.min(inner.length, innerDown.length) < LEAST_LINES) return undefined;
  const xs = withOuterLines(pixels, 'x', inner, innerDown);
  const ys = withOuterLines(pixels, 'y', innerDown, inner);
  const [columns, rows] = [xs.length - 1, ys.length - 1];
  const place = ({ x, y }: Point): Point => ({ x: lineAt(xs, x), y: lineAt(ys, y) });
  const centres = Array.from({ length: columns * rows }, (_, tile) => ({
    x: (tile % columns) + 0.5,
    y: Math.floor(tile / columns) + 0.5,
  }));
  const dots = obstaclesAmong(centres.map((centre) => colourAt(pixels, place, centre)));
  if (!dots || piecesOf({ width: columns, height: rows, dots }, 'sides').length < LEAST_OBSTACLES)
    return undefined;
  // The edges of a maze's tiles fall on a lattice too, but leave no line between two of floor.
  const joints = centres
    .filter(({ x }, tile) => x > 1 && !dots[tile] && !dots[tile - 1])
    .map(({ x, y }) => place({ x: x - 0.5, y }));
  const lined = joints.filter(({ x, y }) => hasLine(pixels, 'x', x, y));
  if (lined.length < 0.8 * joints.length) return undefined;

  const [walls, inside] = [0, 1].map(() => ({ ...blank(pixels), scale: 1 }));
  inside.dots.fill(1);
  for (const { x, y } of centres.filter((_, tile) => dots[tile])) {
    const [from, to] = [-0.5, 0.5].map((off) => place({ x: x + off, y: y + off }));
    for (let row = from.y; row < to.y; row++) {
      walls.dots.fill(1, dotAt(walls, { x: from.x, y: row }), dotAt(walls, { x: to.x, y: row }));
    }
  }
  const pitch = pitchOf(xs);
  const measures = { width, height, corridor: pitch, wall: pitch, likeness: 1 };
  return {
    sight: { ...measures, walls, inside, marks: [], gaps: [], doubts: [] },
    fitOf(shown) {
      const floor = Uint8Array.from(centres, (at) => 1 - shown.dots[dotAt(shown, place(at))]);
      return { reading: readTiles({ columns, rows, floor }), place, unsure: [] };
    },
  };
}

/** By tile: 1 for an obstacle. Those are dull, unlike the tiles that a search has visited. */
function obstaclesAmong(colours: readonly Colour[]): Uint8Array | undefined {
  const floor = usualColour(colours);
  const others = colours.filter((colour) => differ(colour, floor) > ALIKE);
  const wall = usualColour(others);
  const ends = others.filter((colour) => differ(colour, wall) > ALIKE);
  const areEnds = ends.length === 2 && ends.every((colour) => vividness(colour) > ALIKE);
  if (!areEnds || vividness(wall) > 2 * ALIKE) return undefined;
  return Uint8Array.from(colours, (colour) => Number(differ(colour, wall) <= ALIKE));
}

type Axis = keyof Point;

/** Whether the colour changes on the way along an axis to a pixel. */
function isEdge({ width, data }: Pixels, axis: Axis, along: number, across: number): boolean {
  const at = 4 * (axis === 'x' ? across * width + along : along * width + across);
  const before = at - (axis === 'x' ? 4 : 4 * width);
  return Math.abs(data[at + 1] - data[before + 1]) > EDGE;
}

function hasLine(pixels: Pixels, axis: Axis, along: number, across: number): boolean {
  return [-1, 0, 1].some((off) =>
    isEdge(pixels, axis, Math.floor(along) + off, Math.floor(across)),
  );
}

/** The longest even row of places on an axis where an edge runs across most of the board. */
function linesOf(pixels: Pixels, axis: Axis): number[] {
  const { width, height } = pixels;
  const [length, breadth] = axis === 'x' ? [width, height] : [height, width];
  const counts = new Uint32Array(length);
  for (let along = 1; along < length; along++) {
    for (let across = 0; across < breadth; across += 3) {
      if (isEdge(pixels, axis, along, across)) counts[along]++;
    }
  }
  const least = counts.toSorted().at(-LEAST_LINES)! / 2;
  const bands: number[][] = [];
  for (const at of [...counts.keys()].filter((along) => counts[along] > least)) {
    if (at - (bands.at(-1)?.at(-1) ?? -Infinity) < LEAST_PITCH - 2) bands.at(-1)!.push(at);
    else bands.push([at]);
  }
  const lines = bands.map((band) => (band[0] + band.at(-1)!) / 2);
  const pitch = quantile(lines.slice(1).map((line, at) => line - lines[at]));
  let [longest, row]: number[][] = [[], []];
  for (const line of lines) {
    if (!(Math.abs(line - row.at(-1)! - pitch) <= 1 + pitch / 12)) row = [];
    if (row.push(line) > longest.length) longest = row;
  }
  return pitch < LEAST_PITCH ? [] : longest;
}

/** The lines, and those beyond them that are not drawn, as far as the `crossing` lines run on. */
function withOuterLines(pixels: Pixels, axis: Axis, lines: number[], crossing: number[]): number[] {
  const [other, length] =
    axis === 'x' ? (['y', pixels.width] as const) : (['x', pixels.height] as const);
  const runOnTo = (middle: number): boolean => {
    const shows = (line: number): boolean => hasLine(pixels, other, line, middle);
    return middle >= 0 && middle < length && crossing.filter(shows).length > crossing.length / 2;
  };
  const [all, pitch] = [[...lines], pitchOf(lines)];
  while (runOnTo(all[0] - 0.7 * pitch)) all.unshift(all[0] - pitch);
  while (runOnTo(all.at(-1)! + 0.7 * pitch)) all.push(all.at(-1)! + pitch);
  return all;
}
