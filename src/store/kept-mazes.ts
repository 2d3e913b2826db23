import { get, set } from 'idb-keyval';
import * as v from 'valibot';
import { InputError } from '../core/errors.ts';
import { checkPlan } from '../core/grid/crossings.ts';
import { layOut } from '../core/grid/grid.ts';
import { shapes, type ShapeId } from '../core/grid/shapes.ts';
import { hasSlot, slotsOf } from '../core/grid/slots.ts';
import type { Maze } from '../core/maze.ts';
import { unwrap, wrap } from '../worker/parcel.ts';
import { store } from './state.ts';

const VERSION = 1;

const byCell = v.instance(Uint8Array);
const whole = v.pipe(v.number(), v.integer());
/** A maze is kept unpacked, so that storing it begins the moment it changes. */
const KEPT = v.object({
  plan: v.object({
    shape: v.picklist(Object.keys(shapes) as ShapeId[]),
    columns: whole,
    rows: whole,
    mask: v.optional(byCell),
    crossings: v.optional(byCell),
    solid: v.optional(v.boolean()),
  }),
  passages: byCell,
  start: whole,
  goals: v.pipe(v.array(whole), v.nonEmpty()),
});

const entryOf = (name: string): string => `clew.maze.${name}`;

/** Writes land in the order of their calls. Leaving the page would abort one, so it asks first. */
export async function keepMaze(name: string, maze: Maze): Promise<void> {
  const warn = (event: Event): void => event.preventDefault();
  addEventListener('beforeunload', warn);
  try {
    await set(entryOf(name), { version: VERSION, ...wrap(maze) });
  } catch {
    const error = 'This browser could not store the maze. Export it as a file to keep it.';
    store.setState({ error });
  } finally {
    removeEventListener('beforeunload', warn);
  }
}

/** @throws InputError where this browser has no such maze, or cannot read it. */
export async function keptMaze(name: string): Promise<Maze> {
  const entry = await get<{ version: number }>(entryOf(name));
  if (!entry) {
    throw new InputError('its maze is kept in the browser that made it. Ask for it as a file');
  }
  if (entry.version > VERSION) throw new InputError('its maze needs a newer version of Clew');
  const maze = soundMaze(entry);
  if (!maze) throw new InputError('the copy of its maze in this browser is damaged');
  return maze;
}

function soundMaze(entry: unknown): Maze | undefined {
  const { success, output: parcel } = v.safeParse(KEPT, entry);
  if (!success) return undefined;
  const { plan, passages, start, goals } = parcel;
  const { size } = layOut(plan);
  if ([passages, plan.mask, plan.crossings].some((each) => each && each.length !== size)) {
    return undefined;
  }
  checkPlan(plan);
  const maze = unwrap(parcel);
  const endsExist = [start, ...goals].every((cell) => maze.grid.has(cell));
  return endsExist && passagesAgree(maze) ? maze : undefined;
}

/** Whether every passage leads to a neighbour, and is open from that side too. */
function passagesAgree({ grid, passages }: Maze): boolean {
  for (let cell = 0; cell < grid.size; cell++) {
    for (const slot of slotsOf(passages[cell])) {
      if (!hasSlot(grid.around(cell), slot)) return false;
      if (!hasSlot(passages[grid.neighbour(cell, slot)], grid.back(cell, slot))) return false;
    }
  }
  return true;
}
