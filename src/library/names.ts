import { InputError, quote } from '../core/errors.ts';

/** Refuses a misspelt name, which would otherwise quietly leave a default in its place. */
export function checkNames(what: string, given: object, names: readonly string[]): void {
  if (typeof given !== 'object' || given === null) {
    throw new InputError(`${what} must be an object, such as { ${names[0]}: … }`);
  }
  const unknown = Object.keys(given).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    throw new InputError(`${what} may hold ${names.join(', ')}, but not ${quote(unknown)}`);
  }
}
