import type { VNode } from 'preact';
import { inWords, say, type Phrase } from '../messages/phrase.ts';
import { dismissError } from '../store/messages.ts';
import { modeIf } from '../store/mode.ts';
import type { State } from '../store/state.ts';
import { cancelWork } from '../store/work.ts';
import { EmbedOffer } from './embed-offer.tsx';
import { Button, IconButton } from './kit/button.tsx';
import { useApp, useStore, useWords } from './use-store.ts';

const NO_PATH = say.notices.noPath();

/** Errors, confirmations and the progress of long work. */
export function Messages(): VNode {
  const t = useWords();
  const app = useApp();
  const error = useStore((state) => state.error?.phrase);
  const notice = useStore((state) => state.notice ?? failedSolve(state));
  const linkSent = useStore(
    (state) => !state.dialog && state.notice?.code.startsWith('notices.link.'),
  );
  const busy = useStore((state) => state.busy);
  return (
    <div class="messages">
      {error && (
        <div class="message error">
          <p role="alert">{t.text.sentence(inWords(t, error))}</p>
          <IconButton
            label={t.page.dismiss}
            icon="close"
            look="quiet"
            onClick={() => dismissError(app)}
          />
        </div>
      )}
      <div role="status">{notice && <p class="message notice">{inWords(t, notice)}</p>}</div>
      {linkSent && <EmbedOffer />}
      {busy && (
        <div class="message busy" key={busy.cancel}>
          <label>
            {inWords(t, busy.label)}…
            <progress value={busy.progress} />
          </label>
          <Button label={t.page.cancel} onClick={() => cancelWork(app)} />
        </div>
      )}
    </div>
  );
}

/** A path that Solve finds speaks for itself. One that it does not find needs words. */
function failedSolve({ mode }: State): Phrase | undefined {
  const playback = modeIf('solve', mode)?.playback;
  const over = playback && playback.position === playback.length;
  return over && playback.tracks[0].search?.moves === null ? NO_PATH : undefined;
}
