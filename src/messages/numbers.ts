import type { Value } from './words.ts';

/** A count with its thousands grouped, the same in every locale. */
export function grouped(count: Value): string {
  return String(count).replace(/\B(?=(\d{3})+$)/g, ',');
}
