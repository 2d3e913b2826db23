import { generators } from '../core/generators/table.ts';
import type { GridPlan } from '../core/grid/grid.ts';
import { shapes } from '../core/grid/shapes.ts';
import { levels } from '../game/levels.ts';
import type { Current } from '../store/state.ts';

export function sizeOf({ shape, columns, rows }: GridPlan): string {
  return shapes[shape].round ? `${rows} rings` : `${columns} × ${rows}`;
}

/** What the header calls a maze. */
export function describeMaze({ maze, daily, level, atLevel, own }: Current): string {
  const size = sizeOf(maze.grid.plan);
  if (daily) return `Daily ${daily} · ${size}`;
  if (!maze.recipe) return `${own?.name ?? 'Own maze'} · ${size}`;
  const kind = level && atLevel ? levels[level] : generators[maze.recipe.algo];
  return `${maze.recipe.seed} · ${size} · ${kind.title}`;
}
