import { InputError } from '../core/errors.ts';

/** What an attempt gives, or else the error with which it refuses its input. */
export function resultOrRefusal<Result>(attempt: () => Result): Result | InputError {
  try {
    return attempt();
  } catch (error) {
    if (error instanceof InputError) return error;
    throw error;
  }
}

/** The same, where the reason does not matter. */
export function unlessRefused<Result>(attempt: () => Result): Result | undefined {
  const result = resultOrRefusal(attempt);
  return result instanceof InputError ? undefined : result;
}
