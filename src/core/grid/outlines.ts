import { between, type Point } from './geometry.ts';
import { cosine, sine } from './sine.ts';

/** A closed polygon, on any scale. */
type Loop = readonly Point[];

export interface Outline {
  /** A loop inside another is a hole in it. */
  loops(): Loop[];
}

/** Enough that a curve looks smooth on the largest grid. */
const CURVE_STEPS = 96;

function sampled(at: (share: number) => Point): Point[] {
  return Array.from({ length: CURVE_STEPS + 1 }, (_, step) => at(step / CURVE_STEPS));
}

/** Points from their coordinates, x and y by turns. */
function line(...xy: number[]): Point[] {
  return Array.from({ length: xy.length / 2 }, (_, at) => ({ x: xy[2 * at], y: xy[2 * at + 1] }));
}

/** A Bézier curve, from the coordinates of its control points. */
function curve(...xy: number[]): Point[] {
  const blend = (points: Point[], share: number): Point => {
    if (points.length === 1) return points[0];
    const fewer = points.slice(1).map((point, at) => between(points[at], point, share));
    return blend(fewer, share);
  };
  return sampled((share) => blend(line(...xy), share));
}

/** Angles are in turns, clockwise from the top. */
function polar(radius: number, turns: number, x = 0, y = 0): Point {
  return { x: x + radius * sine(turns), y: y - radius * cosine(turns) };
}

function arc(x: number, y: number, radius: number, from = 0, to = 1): Point[] {
  return sampled((share) => polar(radius, from + (to - from) * share, x, y));
}

/** A whole loop from the parts of its right half. */
function mirrored(...parts: Point[][]): Loop {
  const half = parts.flat();
  return [...half, ...half.map(({ x, y }) => ({ x: -x, y })).reverse()];
}

// Recipes name these, so a change to any number here changes mazes that people have shared.
const table = {
  heart: {
    loops: () => [
      mirrored(curve(0, 22, 9, -8, 50, -6, 50, 29), curve(50, 29, 50, 55, 20, 72, 0, 92)),
    ],
  },
  star: {
    loops: () => [Array.from({ length: 10 }, (_, at) => polar(at % 2 ? 26 : 50, at / 10))],
  },
  disc: {
    loops: () => [arc(0, 0, 50)],
  },
  ring: {
    loops: () => [arc(0, 0, 50), arc(0, 0, 20)],
  },
  diamond: {
    loops: () => [mirrored(line(28, 0, 50, 28, 0, 88))],
  },
  moon: {
    loops: () => [[...arc(0, 0, 50, 0.3, 1.03), ...curve(9.4, -49.1, -28, -20, 2, 38, 47.6, 15.5)]],
  },
  tree: {
    loops: () => [mirrored(line(0, 0, 25, 30, 14, 30, 36, 58, 22, 58, 46, 86, 9, 86, 9, 100))],
  },
  cat: {
    loops: () => [
      mirrored(
        curve(0, 18, 9, 18, 16, 20),
        curve(16, 20, 28, 4, 44, 0),
        curve(44, 0, 49, 18, 44, 36),
        curve(44, 36, 60, 68, 38, 92, 0, 92),
      ),
      arc(-20, 52, 7),
      arc(20, 52, 7),
    ],
  },
  butterfly: {
    loops: () => [
      mirrored(
        curve(0, 20, 4, 20, 5, 26),
        curve(5, 26, 26, -10, 62, -8, 53, 22),
        curve(53, 22, 49, 40, 29, 44),
        curve(29, 44, 60, 62, 26, 104, 5, 62),
        curve(5, 62, 4, 70, 0, 70),
      ),
    ],
  },
  fish: {
    loops: () => [
      [
        ...curve(0, 0, 18, -38, 58, -36, 80, -7),
        ...line(104, -25, 97, 0, 104, 25),
        ...curve(80, 7, 58, 36, 18, 38, 0, 0),
      ],
      arc(23, -6, 4.5),
    ],
  },
};

export type OutlineId = keyof typeof table;

/** Every built-in outline, by id. */
export const outlines: Readonly<Record<OutlineId, Outline>> = table;
