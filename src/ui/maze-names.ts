import type { GridPlan } from '../core/grid/grid.ts';
import { outlines } from '../core/grid/outlines.ts';
import { shapes } from '../core/grid/shapes.ts';
import type { Maze } from '../core/maze.ts';
import { journeyLevel } from '../game/journey/journey.ts';
import type { Words } from '../messages/words.ts';
import type { Current } from '../store/state.ts';

export function sizeOf(t: Words, { shape, columns, rows }: GridPlan): string {
  return shapes[shape].round ? t.units.rings(rows) : `${columns} × ${rows}`;
}

/** What the header calls a maze: what is played, how it is seen, and how large or hard it is. */
export function describeMaze(t: Words, current: Current): string {
  const { maze, journey, daily, level, atLevel, own, view } = current;
  if (journey) return t.journey.numbered(journey, t.chapters[journeyLevel(journey).chapter].title);
  let name = maze.recipe
    ? kindOf(t, maze)
    : (own?.name ?? (current.keeper ? t.mazes.own : t.mazes.lesson));
  if (daily) name = maze.puzzle ? t.mazes.puzzle(daily) : t.mazes.daily(daily);
  const size = level && atLevel ? t.levels[level] : sizeOf(t, maze.grid.plan);
  return [name, view && t.views[view].title, size].filter(Boolean).join(' · ');
}

/** The most striking thing about a maze. */
function kindOf(t: Words, { puzzle, grid, recipe }: Maze): string {
  if (puzzle) return t.rules[puzzle.rules].title;
  if (recipe && Object.hasOwn(outlines, recipe.mask))
    return t.outlines[recipe.mask as keyof typeof outlines];
  if (grid.plan.crossings) return t.chapters.bridges.title;
  return grid.plan.shape === 'square' ? t.mazes.any : t.shapes[grid.plan.shape];
}
