import type { Shape } from './layout.ts';
import { square } from './square.ts';

const table = { square };

export type ShapeId = keyof typeof table;

/** Every cell shape, by id. */
export const shapes: Readonly<Record<ShapeId, Shape>> = table;
