import { expose, transfer } from 'comlink';

type Job = (...input: never[]) => unknown;

/** Makes a worker's jobs callable from the page. Their typed arrays are handed over, not copied. */
export function serve(jobs: Readonly<Record<string, Job>>): void {
  const served = Object.entries(jobs).map(([name, job]) => [
    name,
    async (...input: never[]) => {
      try {
        const result = await job(...input);
        return typeof result === 'object' ? transfer(result, [...buffersIn(result)]) : result;
      } catch (error) {
        // An error would cross with its message alone, so a refusal goes as its code and values.
        throw error instanceof Error && 'phrase' in error ? error.phrase : error;
      }
    },
  ]);
  expose(Object.fromEntries(served));
}

export function buffersIn(value: unknown, found = new Set<ArrayBuffer>()): Set<ArrayBuffer> {
  if (ArrayBuffer.isView(value)) found.add(value.buffer as ArrayBuffer);
  else if (typeof value === 'object' && value !== null) {
    const isNumbers = Array.isArray(value) && typeof value[0] === 'number';
    if (!isNumbers) for (const part of Object.values(value)) buffersIn(part, found);
  }
  return found;
}
