import type { GridPlan } from '../core/grid/grid.ts';
import { shapes } from '../core/grid/shapes.ts';
import type { Words } from '../messages/words.ts';
import type { Current } from '../store/state.ts';

export function sizeOf(t: Words, { shape, columns, rows }: GridPlan): string {
  return shapes[shape].round ? t.units.rings(rows) : `${columns} × ${rows}`;
}

/** What the header calls a maze. */
export function describeMaze(t: Words, { maze, daily, level, atLevel, own }: Current): string {
  const size = sizeOf(t, maze.grid.plan);
  if (daily) return `${t.mazes.daily(daily)} · ${size}`;
  if (!maze.recipe) return `${own?.name ?? t.mazes.own} · ${size}`;
  const kind = level && atLevel ? t.levels[level] : t.generators[maze.recipe.algo].title;
  if (maze.puzzle)
    return `${t.rules[maze.puzzle.rules].title} · ${size}${atLevel ? ` · ${kind}` : ''}`;
  return `${maze.recipe.seed} · ${size} · ${kind}`;
}
