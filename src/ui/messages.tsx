import type { VNode } from 'preact';
import { dismissError, NO_PATH } from '../store/messages.ts';
import { modeIf } from '../store/mode.ts';
import type { State } from '../store/state.ts';
import { cancelWork } from '../store/work.ts';
import { Button } from './kit/button.tsx';
import { useApp, useStore } from './use-store.ts';

/** Errors, confirmations and the progress of long work. */
export function Messages(): VNode {
  const app = useApp();
  const error = useStore((state) => state.error?.text);
  const notice = useStore((state) => state.notice?.text ?? failedSolve(state));
  const busy = useStore((state) => state.busy);
  return (
    <div class="messages">
      {error && (
        <div class="message error">
          <p role="alert">{error}</p>
          <Button
            label="Dismiss"
            icon="close"
            bare="always"
            look="quiet"
            onClick={() => dismissError(app)}
          />
        </div>
      )}
      <div role="status">{notice && <p class="message notice">{notice}</p>}</div>
      {busy && (
        <div class="message busy" key={busy.cancel}>
          <label>
            {busy.label}…
            <progress value={busy.progress} />
          </label>
          <Button label="Cancel" onClick={() => cancelWork(app)} />
        </div>
      )}
    </div>
  );
}

/** A path that Solve finds speaks for itself. One that it does not find needs words. */
function failedSolve({ mode }: State): string | undefined {
  const playback = modeIf('solve', mode)?.playback;
  const over = playback && playback.position === playback.length;
  return over && playback.tracks[0].search?.moves === null ? NO_PATH : undefined;
}
