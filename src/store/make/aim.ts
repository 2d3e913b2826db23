import { aimAt } from '../../draw/aim.ts';
import type { Edit } from '../../editor/edits.ts';
import type { App } from '../app.ts';

const REMOVALS = new Set<Edit['does']>(['open', 'exclude', 'remove-goal', 'remove-piece']);

/** Marks the walls and cells of some edits over the maze or, without any, the cell that is `held`. */
export function showAim(app: App, edits: readonly Edit[] = [], held?: number): void {
  const { mode, current } = app.getState();
  if (!current || (mode.kind !== 'make' && mode.kind !== 'learn')) return;
  const targets = edits.flatMap((edit) =>
    'cell' in edit ? { ...edit, goes: REMOVALS.has(edit.does) } : [],
  );
  const shown = targets.length === 0 && held !== undefined ? [{ cell: held }] : targets;
  const aim = aimAt(current.maze.grid.layout, shown);
  if (aim ?? mode.aim) app.setState({ mode: { ...mode, aim } });
}
