import { InputError } from '../core/errors.ts';
import { isPhrase } from '../messages/phrase.ts';
import type { LiveWorker, Remote, StartWorker } from '../platform/platform.ts';

/** A job that was ended by the user, or by a newer job. */
export class Cancelled extends Error {}

export class WorkerStopped extends Error {}

/** A worker that does one job at a time. It is started on demand, and again after any failure. */
export class JobRunner<Jobs> {
  private readonly startWorker: StartWorker<Jobs>;
  private live?: LiveWorker<Jobs>;
  private pending?: { fail: (error: Error) => void; onProgress?: (share: number) => void };

  constructor(startWorker: StartWorker<Jobs>) {
    this.startWorker = startWorker;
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
        .then(resolve, (error) => reject(isPhrase(error) ? new InputError(error) : error));
    });
  }

  /** A busy worker cannot hear a message, so it is ended. */
  cancel(): void {
    if (this.pending) this.stop(new Cancelled());
  }

  private start(): LiveWorker<Jobs> {
    const worker = this.startWorker({
      onProgress: (share) => this.pending?.onProgress?.(share),
      onCrash: () => {
        if (this.live === worker) this.stop(new WorkerStopped());
      },
    });
    return worker;
  }

  private stop(reason: Error): void {
    this.live?.stop();
    this.pending?.fail(reason);
    this.live = this.pending = undefined;
  }
}
