import type { Value } from './words.ts';

/** A number with its thousands grouped and at most two decimals, the same in every locale. */
export function grouped(count: Value): string {
  const shown = typeof count === 'number' ? Number(count.toFixed(2)) : count;
  return String(shown).replace(/\B(?=(\d{3})+(\.\d\d?)?$)/g, ',');
}
