import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';

/** A count with its noun: `1 move`, `1,204 moves`. */
export function counted(count: Value, noun: string, plural = `${noun}s`): string {
  return `${grouped(count)} ${count === 1 ? noun : plural}`;
}

/** With a capital and a full stop. */
export function sentence(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1).replace(/\.?$/, '.');
}
