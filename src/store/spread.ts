import type { Steps } from '../core/steps.ts';
import type { App } from './app.ts';

/** Does some work with room for frames between its steps. A hidden page may soon be gone, so it hurries. */
export async function spread<Result>(app: App, steps: Steps<Result>): Promise<Result> {
  for (;;) {
    const step = steps.next();
    if (step.done) return step.value;
    if (!app.getState().surroundings.hidden)
      await new Promise<void>((resume) => app.platform.clock.after(0, resume));
  }
}
