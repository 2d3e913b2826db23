import type { Phrase } from '../messages/phrase.ts';
import type { Remote } from '../platform/platform.ts';
import type { App } from './app.ts';
import type { JobRunner } from './job-runner.ts';
import type { Busy } from './state.ts';

export interface Work<Jobs, Result> {
  readonly label: Phrase;
  readonly runner: JobRunner<Jobs>;
  readonly job: (jobs: Remote<Jobs>) => Promise<Result>;
}

/**
 * Runs a job while the page shows its progress and offers to cancel it. It takes the place of any
 * work in hand, which then rejects with `Cancelled`.
 */
export async function work<Jobs, Result>(
  app: App,
  { label, runner, job }: Work<Jobs, Result>,
): Promise<Result> {
  cancelWork(app);
  const cancel = (): void => runner.cancel();
  const report = (busy?: Busy): void => {
    if (app.getState().busy?.cancel === cancel) app.setState({ busy });
  };
  app.setState({ busy: { label, cancel } });
  try {
    // Some jobs go on long after they have reached every cell, and a full bar would look stuck.
    return await runner.run(job, (share) =>
      report({ label, progress: share < 1 ? share : undefined, cancel }),
    );
  } finally {
    report(undefined);
  }
}

export function cancelWork(app: App): void {
  const { busy } = app.getState();
  if (!busy) return;
  app.setState({ busy: undefined });
  busy.cancel();
}
