import { InputError, quote } from '../errors.ts';

/** Checks the `mask` of a recipe and gives its one spelling. */
export function readMask(typed: string): string {
  if (typed.trim() === '') return '';
  throw new InputError(`mask must be a built-in outline, not ${quote(typed)}`);
}
