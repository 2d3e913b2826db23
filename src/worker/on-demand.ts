/**
 * A job that loads its own code, so that none waits for another's. A table of jobs must import
 * nothing that they use: Safari runs a worker's first file again if another imports it.
 */
export function onDemand<Input extends unknown[], Result>(
  load: () => Promise<(...input: Input) => Result | Promise<Result>>,
): (...input: Input) => Promise<Result> {
  return async (...input) => (await load())(...input);
}
