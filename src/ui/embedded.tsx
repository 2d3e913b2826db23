import type { VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { addressOf } from '../store/address/address.ts';
import { playbackOf, tabOf } from '../store/mode.ts';
import type { Viewport } from '../store/views/view.ts';
import { lazy } from './kit/lazy.tsx';
import { usePageFlag } from './kit/page-flag.ts';
import { Logo } from './logo.tsx';
import { PlayBar } from './play/play-bar.tsx';
import { SolveNote } from './play/solve-note.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import { StageArea } from './stage-area.tsx';
import { useApp, useStore, useWords } from './use-store.ts';

const Commentary = lazy(async () => (await import('./learn/commentary.tsx')).Commentary);

/** The page in a frame: the maze, the sentence and the controls. */
export function Embedded({ viewport }: { viewport: Viewport }): VNode {
  const learning = useStore(({ mode }) => tabOf(mode) === 'learn');
  const watching = useStore(({ mode }) => playbackOf(mode) !== undefined);
  usePageFlag('data-embedded');
  useLayoutEffect(() => {
    // A wheel or a swipe that the frame has no use for must go on to scroll its host.
    document.documentElement.style.overscrollBehavior = 'auto';
  }, []);
  return (
    <main class="embedded">
      <StageArea viewport={viewport} />
      <SolveNote />
      {learning && <Commentary />}
      {watching ? <PlaybackBar /> : !learning && <PlayBar />}
      <FullPageLink />
    </main>
  );
}

function FullPageLink(): VNode {
  const t = useWords();
  const { page } = useApp().platform.history;
  const link = useStore((state) => addressOf({ ...state, embedded: false }) ?? '');
  const label = t.takeAway.fullPage;
  return (
    <a class="full-page" href={page + link} target="_blank" aria-label={label} title={label}>
      <Logo />
    </a>
  );
}
