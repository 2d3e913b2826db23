import { wrap, type Remote } from 'comlink';

/** A job that was ended by the user, or by a newer job. */
export class Cancelled extends Error {}

/** A worker that does one job at a time. It is started on demand, and again after any failure. */
export class Lane<Jobs> {
  private readonly spawn: () => Worker;
  private live?: { worker: Worker; jobs: Remote<Jobs> };
  private pending?: { fail: (error: Error) => void; onProgress?: (share: number) => void };

  constructor(spawn: () => Worker) {
    this.spawn = spawn;
  }

  /** Runs a job, cancelling the one in hand. */
  run<Result>(
    job: (jobs: Remote<Jobs>) => Promise<Result>,
    onProgress?: (share: number) => void,
  ): Promise<Result> {
    this.cancel();
    return new Promise((resolve, reject) => {
      const { jobs } = (this.live ??= this.start());
      const pending = (this.pending = { fail: reject, onProgress });
      void job(jobs)
        .finally(() => {
          if (this.pending === pending) this.pending = undefined;
        })
        .then(resolve, reject);
    });
  }

  /** A busy worker cannot hear a message, so it is ended. */
  cancel(): void {
    if (this.pending) this.stop(new Cancelled());
  }

  private start(): { worker: Worker; jobs: Remote<Jobs> } {
    const worker = this.spawn();
    worker.addEventListener('message', ({ data }: MessageEvent<{ progress?: number }>) => {
      if (data.progress !== undefined) this.pending?.onProgress?.(data.progress);
    });
    worker.addEventListener('error', (event) => {
      event.preventDefault();
      if (this.live?.worker === worker) this.stop(new Error('the background worker stopped'));
    });
    return { worker, jobs: wrap<Jobs>(worker) };
  }

  private stop(reason: Error): void {
    this.live?.worker.terminate();
    this.pending?.fail(reason);
    this.live = this.pending = undefined;
  }
}
