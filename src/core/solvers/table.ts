import { dfs } from './dfs.ts';
import type { Solver } from './solver.ts';

const table = { dfs };

export type SolverId = keyof typeof table;

/** Every solver, by id. The first is the default. */
export const solvers: Readonly<Record<SolverId, Solver>> = table;
