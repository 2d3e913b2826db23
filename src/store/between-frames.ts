import type { Sliced } from '../core/slices.ts';
import type { App } from './app.ts';

/** Leaves room for frames between the slices of some work. A hidden page may soon be gone, so it hurries. */
export async function betweenFrames<Result>(app: App, work: Sliced<Result>): Promise<Result> {
  for (;;) {
    const slice = work.next();
    if (slice.done) return slice.value;
    if (!app.getState().surroundings.hidden)
      await new Promise<void>((resume) => app.platform.clock.after(0, resume));
  }
}
