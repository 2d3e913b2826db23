/** Tells the page how far the job in hand has come, from 0 to 1. Outside a worker, nobody asks. */
export function reportProgress(progress: number): void {
  if ('WorkerGlobalScope' in globalThis) postMessage({ progress });
}
