// What a program can import without the rest of the library. See scripts/build/light-entry.ts.
export { InputError } from '../core/errors.ts';
export { generate, solve } from './algorithms.ts';
