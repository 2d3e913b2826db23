import type { Maze } from '../../core/maze.ts';
import { traceDisc, traceLine, type Surface } from '../surface.ts';

/** One wall in so many bears a painting. */
const ODDS = 3;
const TURN = 2 * Math.PI;

/** Points as x, y, x, y and so on, round the origin and within 1 of it. */
type Line = readonly number[];

/** Outlines to fill, lines to draw, and spots as x, y and radius to leave bare. */
interface Motif {
  readonly fills?: readonly Line[];
  readonly lines?: readonly Line[];
  readonly eyes?: readonly Line[];
}

function curve(count: number, at: (share: number) => Line): Line {
  return Array.from({ length: count + 1 }, (_, index) => at(index / count)).flat();
}

function polar(radius: number, turns: number): Line {
  return [radius * Math.sin(TURN * turns), -radius * Math.cos(TURN * turns)];
}

/** An outline that is the same on both sides, from its right half. */
function mirrored(half: Line): Line {
  const left = half.map((_, at) => (at % 2 ? half.at(-at)! : -half.at(-at - 2)!));
  return [...half, ...left];
}

const flipped = (line: Line): Line => line.map((value, at) => (at % 2 ? value : -value));
const bothSides = (line: Line): Line[] => [line, flipped(line)];
const wave = (y: number): Line =>
  curve(24, (t) => [1.8 * t - 0.9, y + 0.14 * Math.sin(2 * TURN * t)]);
const leaf = (x: number, y: number, lean: number): Line =>
  curve(12, (t) => {
    const [along, out] = [0.34 * (1 - Math.cos(TURN * t)), 0.14 * Math.sin(TURN * t)];
    const [dx, dy] = polar(1, lean);
    return [x + along * dx - out * dy, y + along * dy + out * dx];
  });

const MOTIFS = {
  amphora: {
    fills: [
      mirrored([
        0.34, -0.95, 0.18, -0.78, 0.18, -0.5, 0.45, -0.32, 0.55, -0.05, 0.46, 0.32, 0.13, 0.78, 0.3,
        0.95,
      ]),
    ],
    lines: bothSides([0.2, -0.68, 0.55, -0.74, 0.66, -0.55, 0.5, -0.25]),
  },
  axe: {
    fills: bothSides([
      0,
      -0.4,
      ...curve(8, (t) => [0.68 + 0.22 * Math.sin(Math.PI * t), 1.1 * t - 0.88]),
      0,
      -0.26,
    ]),
    lines: [[0, -0.8, 0, 0.95]],
  },
  fish: {
    fills: [
      [
        ...curve(16, (t) => [0.5 - 1.45 * Math.sin(Math.PI * t), 0.42 * Math.sin(TURN * t)]),
        0.95,
        0.42,
        0.82,
        0,
        0.95,
        -0.42,
      ],
    ],
    eyes: [[-0.66, -0.08, 0.08]],
  },
  sun: {
    fills: [curve(20, (t) => polar(0.42, t))],
    lines: Array.from({ length: 10 }, (_, ray) => [
      ...polar(0.64, ray / 10),
      ...polar(0.92, ray / 10),
    ]),
  },
  ship: {
    fills: [
      mirrored([0.65, 0.45, 0.98, 0.15, 0.8, 0.62, 0.5, 0.82]),
      [0.08, -0.92, 0.72, 0.28, 0.08, 0.28],
      [-0.08, -0.62, -0.08, 0.28, -0.55, 0.28],
    ],
  },
  spiral: { lines: [curve(56, (t) => polar(0.06 + 0.84 * t, 2.6 * t))] },
  waves: { lines: [-0.5, 0, 0.5].map(wave) },
  olive: {
    fills: [leaf(0, -0.3, 0), ...[-0.1, 0.3, 0.7].flatMap((y) => bothSides(leaf(0, y, 0.16)))],
    lines: [[0, -0.4, 0, 0.95]],
  },
  owl: {
    fills: [
      mirrored([0.25, -0.68, 0.58, -0.92, 0.6, -0.3, 0.66, 0.2, 0.48, 0.65, 0.2, 0.82, 0.3, 0.95]),
    ],
    eyes: [
      [-0.27, -0.3, 0.2],
      [0.27, -0.3, 0.2],
    ],
  },
  temple: {
    fills: [mirrored([0, -0.85, 0.95, -0.35]), mirrored([0.95, 0.68, 0.95, 0.85])],
    lines: [-0.66, -0.22, 0.22, 0.66].map((x) => [x, -0.18, x, 0.52]),
  },
  trident: {
    lines: [
      [0, -0.95, 0, 0.95],
      ...bothSides([0.62, -0.8, 0.5, -0.6, 0.5, -0.2, 0.3, 0.05, 0, 0.1]),
    ],
  },
} satisfies Record<string, Motif>;

export interface Landmark {
  readonly motif: Motif;
  /** Which of a theme's colours it is painted in. */
  readonly colour: number;
}

/** The painting on a wall, if it has one. It is the same for whoever walks this maze. */
export function landmarkOn(
  { grid, start, goals }: Maze,
  cell: number,
  slot: number,
): Landmark | undefined {
  let hash = cell * 8 + slot + Math.imul(grid.size + 31 * start + (goals[0] ?? 0), 0x9e3779b1);
  for (const factor of [0x7feb352d, 0x846ca68b]) hash = Math.imul(hash ^ (hash >>> 16), factor);
  hash = (hash ^ (hash >>> 16)) >>> 0;
  if (hash % ODDS !== 0) return undefined;
  const motifs: Motif[] = Object.values(MOTIFS);
  return { motif: motifs[(hash >>> 8) % motifs.length], colour: hash >>> 20 };
}

export function drawMotif(
  surface: Surface,
  { fills = [], lines = [], eyes = [] }: Motif,
  colour: string,
  ground: string,
): void {
  for (const outline of fills) surface.fill(colour, (pen) => traceLine(pen, outline));
  for (const line of lines) surface.stroke({ colour, width: 0.12 }, (pen) => traceLine(pen, line));
  for (const [x, y, radius] of eyes) {
    surface.fill(ground, (pen) => traceDisc(pen, { x, y }, radius));
    surface.fill(colour, (pen) => traceDisc(pen, { x, y }, 0.4 * radius));
  }
}
