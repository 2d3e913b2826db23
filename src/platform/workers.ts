import { wrap } from 'comlink';
import type { Writer } from './database.worker.ts';
import { handOver } from './bulk.ts';
import type { Platform, Remote, StartWorker } from './platform.ts';

export const browserWorkers: Platform['workers'] = {
  maze: starter(
    () => new Worker(new URL('../worker/maze.worker.ts', import.meta.url), { type: 'module' }),
  ),
  make: starter(
    () => new Worker(new URL('../worker/make.worker.ts', import.meta.url), { type: 'module' }),
  ),
};

export const startWriter = starter<Writer>(
  () => new Worker(new URL('./database.worker.ts', import.meta.url), { type: 'module' }),
);

function starter<Jobs>(spawn: () => Worker): StartWorker<Jobs> {
  return (listener) => {
    const worker = spawn();
    worker.addEventListener('message', ({ data }: MessageEvent<{ progress?: number }>) => {
      if (data.progress !== undefined) listener.onProgress(data.progress);
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      listener.onCrash();
    });
    const jobs = new Proxy(wrap<Record<string, (...input: unknown[]) => unknown>>(worker), {
      get:
        (remote, name: string) =>
        async (...input: unknown[]) =>
          remote[name](...(await Promise.all(input.map(handOver)))),
    });
    return { jobs: jobs as unknown as Remote<Jobs>, stop: () => worker.terminate() };
  };
}
