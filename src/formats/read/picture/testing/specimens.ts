// The seeded set: a maze for each seed, drawn in some style and spoiled in some ways.
import { generateMaze } from '../../../../core/generate.ts';
import { between, type Point } from '../../../../core/grid/geometry.ts';
import { EAST, NORTH, SOUTH, WEST } from '../../../../core/grid/square.ts';
import type { Maze } from '../../../../core/maze.ts';
import { Random } from '../../../../core/random.ts';
import { readRecipe } from '../../../../core/recipe.ts';
import type { Pixels } from '../reading.ts';
import { project, stretch } from '../ruled/projection.ts';
import { arrow, caption, line, type Colour } from './canvas.ts';
import { drawMaze, placeIn, type Door, type Style } from './draw.ts';
import { asJpeg, blurred, inverted, noisy, shadowed, viewed, type View } from './spoil.ts';

export interface Specimen {
  readonly pixels: Pixels;
  readonly maze: Maze;
  /** What shows the ends. Gaps do not say which is the start. */
  readonly ends: 'gaps' | 'marks' | 'none';
  /** The pixel at a point of the maze. */
  readonly place: (point: Point) => Point;
  /** What was done to it. */
  readonly label: string;
}

type Spoiler = (pixels: Pixels) => Pixels;

// prettier-ignore
const COLOURS: readonly (readonly [ink: Colour, paper: Colour])[] = [
  [[0, 0, 0], [255, 255, 255]],
  [[40, 40, 40], [245, 240, 228]],
  [[20, 50, 150], [255, 255, 255]],
  [[110, 60, 20], [255, 240, 190]],
  [[130, 130, 130], [255, 255, 255]],
  [[255, 255, 255], [20, 30, 70]],
  [[250, 210, 60], [25, 25, 25]],
];

export function specimen(seed: string): Specimen {
  const random = new Random(seed, 'specimen');
  const [columns, rows] = [4 + random.below(22), 4 + random.below(18)];
  const algo = random.pick(['dfs', 'kruskal', 'prim', 'wilson', 'division', 'sidewinder']);
  const ends = random.pick(['gaps', 'gaps', 'gaps', 'marks', 'none'] as const);
  const doors = doorsOf(columns, rows, random);
  const [start, goal] = ends === 'none' ? [0, columns * rows - 1] : doors.map(({ cell }) => cell);
  const maze = {
    ...generateMaze(readRecipe({ seed, algo, size: `${columns}x${rows}` })),
    start,
    goals: [goal],
  };
  const style = styleOf(random);
  let pixels = drawMaze(maze, style, ends === 'gaps' ? doors : []);
  const done = [`${seed} ${columns}x${rows} ${ends} ${style.wall}/${style.across} ${style.ends}`];
  done.push(...decorate(pixels, maze, style, ends, doors, random));

  const medium = random.pick(['file', 'screenshot', 'screenshot', 'scan', 'photo'] as const);
  let map = stretch(1);
  if (medium !== 'file') ({ pixels, map } = viewed(pixels, viewOf(medium, style, random)));
  const photo = medium === 'photo';
  const spoilers: [name: string, percent: number, spoil: Spoiler][] = [
    ['inverted', ends === 'marks' || photo ? 0 : 10, inverted],
    ['shadow', photo ? 80 : 0, (now) => shadowed(now, 0.15 + random.below(30) / 100, random)],
    ['blur', photo ? 80 : 20, blurred],
    [
      'noise',
      photo || medium === 'scan' ? 70 : 0,
      (now) => noisy(now, 4 + random.below(10), random),
    ],
    ['jpeg', photo ? 100 : 35, (now) => asJpeg(now, 45 + random.below(50))],
  ];
  for (const [name, percent, spoil] of spoilers) {
    if (!random.chance(percent)) continue;
    pixels = spoil(pixels);
    done.push(name);
  }
  const place = (point: Point): Point => project(map, placeIn(style, point));
  return { pixels, maze, ends, place, label: [...done, medium].join(' ') };
}

function doorsOf(columns: number, rows: number, random: Random): Door[] {
  const cornered = random.chance(40);
  const [first, last] = cornered ? [0, 0] : [random.below(100) / 100, random.below(100) / 100];
  const [step, count, slots] = random.chance(60)
    ? [1, columns, [NORTH, SOUTH]]
    : [columns, rows, [WEST, EAST]];
  return [
    { cell: step * Math.floor(first * count), slot: slots[0] },
    { cell: columns * rows - 1 - step * Math.floor(last * count), slot: slots[1] },
  ];
}

function styleOf(random: Random): Style {
  const across = 12 + 2 * random.below(8);
  const share = random.pick([0.07, 0.12, 0.12, 0.2, 0.3, 0.5]);
  const wall = Math.max(1, Math.round(across * share));
  const lines = share < 0.3;
  const [ink, paper] = random.chance(50) ? COLOURS[0] : random.pick(COLOURS);
  return {
    across,
    down: lines && random.chance(15) ? Math.round(across * 1.3) : across,
    wall,
    outerWall: lines && random.chance(20) ? wall + 2 : wall,
    ends: lines ? random.pick(['square', 'round', 'butt'] as const) : 'square',
    margin: wall / 2 + random.pick([1, 10, 3 * across, 3 * across]),
    ink,
    paper,
  };
}

function decorate(
  pixels: Pixels,
  { grid: { layout } }: Maze,
  style: Style,
  ends: Specimen['ends'],
  doors: readonly Door[],
  random: Random,
): string[] {
  const { across, wall, margin, ink } = style;
  const done = [];
  const roomy = margin > 2 * across;
  const arrows = ends === 'gaps' && roomy && random.chance(50);
  for (const [at, { cell, slot }] of doors.entries()) {
    const centre = placeIn(style, layout.centre(cell));
    const colour = at === 0 ? [20, 180, 40] : [225, 30, 30];
    if (ends === 'marks') line(pixels, centre, centre, 0.7 * (across - wall), colour);
    const side = between(layout.corner(cell, slot), layout.corner(cell, (slot + 1) % 4), 0.5);
    const [tail, tip] = (at === 0 ? [4, 2] : [2, 4]).map((share) =>
      between(centre, placeIn(style, side), share),
    );
    if (arrows) arrow(pixels, tail, tip, 2, ink);
  }
  if (arrows) done.push('arrows');
  if (roomy && random.chance(60)) {
    caption(pixels, { x: margin, y: 4 }, 0.8 * across, 4 + random.below(8), ink, random);
    done.push('caption');
  }
  if (random.chance(15)) {
    const corner = { x: pixels.width / 5, y: pixels.height / 2.5 };
    caption(pixels, corner, pixels.width / 8, 6, [128, 128, 128, 0.13], random);
    done.push('watermark');
  }
  return done;
}

function viewOf(medium: 'screenshot' | 'scan' | 'photo', style: Style, random: Random): View {
  const about = (most: number): number => (most * (random.below(201) - 100)) / 100;
  const scale = (style.wall < 2 ? 1.45 : 1.15) + about(0.4);
  const table = style.paper;
  if (medium === 'screenshot') return { scale, table };
  if (medium === 'scan') return { scale, degrees: about(4), table };
  return {
    scale: scale + 0.3,
    degrees: about(20),
    tilt: [about(0.25), about(0.25)],
    bend: about(0.2 * style.across),
    table: style.margin > style.across && random.chance(50) ? [120, 90, 60] : table,
  };
}
