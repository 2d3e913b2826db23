import { circle } from './circle.ts';
import { hex } from './hex.ts';
import type { Shape } from './layout.ts';
import { square } from './square.ts';
import { triangle } from './triangle.ts';

const table = { square, hex, triangle, circle };

export type ShapeId = keyof typeof table;

/** Every cell shape, by id. */
export const shapes: Readonly<Record<ShapeId, Shape>> = table;
