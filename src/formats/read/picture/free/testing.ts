// A seeded maze of any shape, drawn and spoiled, with the truth to judge a route by.
import { shortestPath } from '../../../../core/distances.ts';
import { between } from '../../../../core/grid/geometry.ts';
import { Random } from '../../../../core/random.ts';
import { mazeOf } from '../../../../core/testing.ts';
import { inverse, project } from '../ruled/projection.ts';
import { blank, caption, line } from '../testing/canvas.ts';
import { asJpeg, blurred, noisy, shadowed, viewed } from '../testing/spoil.ts';

const WHITE = [255, 255, 255];
const BLACK = [0, 0, 0];
const RECIPES = [
  { shape: 'circle', size: '6' },
  { shape: 'hex', size: '11x9' },
  { shape: 'triangle', size: '17x9' },
  { shape: 'square', size: '16x16', mask: 'heart' },
  { shape: 'hex', size: '16x16', mask: 'moon' },
  { shape: 'square', size: '10x8' },
];
// prettier-ignore
const COLOURS = [
  [BLACK, WHITE], [BLACK, WHITE], [[70, 70, 70], [235, 228, 210]], [[20, 50, 150], WHITE],
  [[240, 240, 240], [20, 30, 60]], [[120, 60, 160], [255, 245, 200]],
];

/** Draws a maze with gaps at its ends where they lie on the border, unless they are `marked`. */
export function drawn(maze, style = {}) {
  const { unit = 22, wall = 2, ink = BLACK, paper = WHITE, marked = false, wobble = 0 } = style;
  const { grid, passages, start, goals } = maze;
  const { layout } = grid;
  const margin = 2.5 * unit;
  const place = ({ x, y }) => ({
    x: margin + unit * (x + wobble * Math.sin(1.3 * y + x)),
    y: margin + unit * (y + wobble * Math.sin(1.1 * x - y)),
  });
  const [wide, high] = [layout.width, layout.height].map((side) => side * unit + 2 * margin);
  const pixels = blank(Math.ceil(wide), Math.ceil(high), paper);
  const unopened = new Set(marked ? [] : [start, goals[0]]);
  for (let cell = 0; cell < grid.size; cell++) {
    for (let slot = 0; grid.has(cell) && slot < layout.sides(cell); slot++) {
      const other = grid.neighbour(cell, slot);
      if (passages[cell] & (1 << slot) || other < cell) continue;
      if (other === cell && unopened.delete(cell)) continue;
      const points = sideOf(layout, cell, slot).map(place);
      points.slice(1).forEach((point, at) => line(pixels, points[at], point, wall, ink));
    }
  }
  for (const [cell, colour] of marked
    ? [
        [start, [20, 180, 40]],
        [goals[0], [225, 30, 30]],
      ]
    : []) {
    const centre = place(layout.centre(cell));
    line(pixels, centre, centre, layout.inradius * unit, colour);
  }
  return {
    pixels,
    place,
    unplace: ({ x, y }) => ({ x: (x - margin) / unit, y: (y - margin) / unit }),
  };
}

function sideOf(layout, cell, slot) {
  const points = [layout.corner(cell, slot)];
  const lineTo = (x, y) => points.push({ x, y });
  const arc = (x, y, radius, from, to) => {
    for (let step = 1; step <= 6; step++) {
      const angle = from + ((to - from) * step) / 6;
      lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
    }
  };
  layout.traceSide({ lineTo, arc }, cell, slot);
  return points;
}

export function freeSpecimen(seed: number) {
  const random = new Random(String(seed), 'free');
  const about = (most) => (most * (random.below(201) - 100)) / 100;
  const recipe = RECIPES[seed % RECIPES.length];
  const algo = random.pick(['dfs', 'kruskal', 'wilson', 'prim']);
  const maze = mazeOf({ ...recipe, algo, seed: String(seed) });
  const [ink, paper] = random.pick(COLOURS);
  const wobble = recipe.shape === 'square' ? 0.09 : 0;
  const [unit, wall] = [18 + random.below(10), 1.5 + random.below(4)];
  const marked = random.chance(30);
  const drawing = drawn(maze, { unit, wall, ink, paper, marked, wobble });
  if (random.chance(60)) caption(drawing.pixels, { x: 60, y: 12 }, unit, 8, ink, random);
  const photo = random.chance(50);
  const table = photo && random.chance(50) ? [90, 70, 50] : paper;
  const view = photo ? { degrees: about(25), tilt: [about(0.2), about(0.2)] } : {};
  const seen = viewed(drawing.pixels, { scale: 1.1 + about(0.25), table, ...view });
  let { pixels } = seen;
  if (photo) pixels = noisy(blurred(shadowed(pixels, 0.3 + about(0.15), random)), 8, random);
  if (photo || random.chance(40)) pixels = asJpeg(pixels, 65 + about(25));
  const back = inverse(seen.map);
  const label = JSON.stringify({ seed, ...recipe, unit, wall, ink, marked, photo });
  return { maze, pixels, label, unplace: (point) => drawing.unplace(project(back, point)) };
}

/** Whether a route passes the cells of the maze's solution, in either direction, and no others. */
export function followsSolution(route, maze, unplace): boolean {
  const { layout } = maze.grid;
  const passed = [];
  route.slice(1).forEach((point, at) => {
    const [from, to] = [unplace(route[at]), unplace(point)];
    const steps = Math.ceil(30 * Math.hypot(to.x - from.x, to.y - from.y));
    for (let step = 0; step <= steps; step++) {
      const { x, y } = between(from, to, step / (steps || 1));
      const cell = layout.cellAt(x, y);
      if (cell >= 0 && maze.grid.has(cell)) passed.push(cell);
    }
  });
  const cells = [...new Set(passed)];
  const solution = shortestPath(maze);
  return [solution, solution.toReversed()].some((way) => way.join() === cells.join());
}
