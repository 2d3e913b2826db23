import type { Remote } from 'comlink';
import type { Jobs } from '../worker/jobs.ts';
import { Lane } from '../worker/lane.ts';
import { store, type Busy } from './state.ts';

export const mazeLane = new Lane<Jobs>(
  () => new Worker(new URL('../worker/jobs.ts', import.meta.url), { type: 'module' }),
);

/**
 * Runs a job on a lane while the page shows its progress and offers to cancel it. It takes the
 * place of any work in hand, which then rejects with `Cancelled`.
 */
export async function work<LaneJobs, Result>(
  lane: Lane<LaneJobs>,
  about: Pick<Busy, 'label' | 'opening'>,
  job: (jobs: Remote<LaneJobs>) => Promise<Result>,
): Promise<Result> {
  cancelWork();
  const cancel = (): void => lane.cancel();
  const show = (busy?: Busy): void => {
    if (store.getState().busy?.cancel === cancel) store.setState({ busy });
  };
  store.setState({ busy: { ...about, cancel } });
  try {
    // Some jobs go on long after they have reached every cell, and a full bar would look stuck.
    return await lane.run(job, (share) =>
      show({ ...about, progress: share < 1 ? share : undefined, cancel }),
    );
  } finally {
    show(undefined);
  }
}

export function cancelWork(): void {
  const { busy } = store.getState();
  if (!busy) return;
  store.setState({ busy: undefined });
  busy.cancel();
}

/** True while a new maze is on its way, and nothing should begin on the old one. */
export function isOpening(): boolean {
  return store.getState().busy?.opening === true;
}
