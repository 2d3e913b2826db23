import { render, type VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { themes } from '../draw/themes.ts';
import { languages } from '../messages/languages.ts';
import type { App } from '../store/app.ts';
import { languageOf } from '../store/language.ts';
import { playbackOf, tabOf } from '../store/mode.ts';
import { themeOf } from '../store/profile.ts';
import type { Viewport } from '../store/views/view.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { Header } from './header.tsx';
import { lazy } from './kit/lazy.tsx';
import { WaitingPanel } from './kit/waiting-panel.tsx';
import { PlayBar } from './play/play-bar.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import { SolveNote } from './play/solve-note.tsx';
import { StageArea } from './stage-area.tsx';
import './styles/index.css';
import { AppContext, useStore } from './use-store.ts';

const Chooser = lazy(async () => (await import('./chooser/chooser.tsx')).Chooser);
const Embedded = lazy(async () => (await import('./embedded.tsx')).Embedded);
const Learn = lazy(async () => (await import('./learn/learn.tsx')).Learn, WaitingPanel);
const Make = lazy(async () => (await import('./make/make.tsx')).Make, WaitingPanel);
const PictureDesk = lazy(
  async () => (await import('./picture/picture.tsx')).PictureDesk,
  WaitingPanel,
);

export function mountPage(root: Element, app: App, viewport: Viewport): void {
  render(
    <AppContext.Provider value={app}>
      <Root viewport={viewport} />
    </AppContext.Provider>,
    root,
  );
}

function Root({ viewport }: { viewport: Viewport }): VNode | null {
  const words = useStore((state) => state.words);
  const language = useStore(languageOf);
  const embedded = useStore((state) => state.embedded);
  usePageColours();
  useLayoutEffect(() => {
    if (!words) return;
    document.documentElement.lang = languages[language].tag;
    document.title = words.page.title;
    document
      .querySelector('meta[name=description]')
      ?.setAttribute('content', words.page.description);
  }, [words]);
  const Body = embedded ? Embedded : Page;
  return words ? (
    <>
      <Body viewport={viewport} />
      <Dialogs />
    </>
  ) : null;
}

function Page({ viewport }: { viewport: Viewport }): VNode {
  const onPicture = useStore(({ mode }) => mode.kind === 'picture');
  const tab = useStore(({ mode }) => tabOf(mode));
  const watching = useStore(({ mode }) => playbackOf(mode) !== undefined);
  const chooser = useStore((state) => state.chooser);
  const ready = useStore(({ lesson }) => lesson.ready);
  const panel = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => panel.current?.scrollTo(0, 0), [tab, chooser, ready, onPicture]);
  return (
    <>
      <Header />
      <main>
        <div
          id="tab-panel"
          ref={panel}
          role="tabpanel"
          aria-labelledby={`tab-${tab}`}
          data-tab={tab}
          data-chooser={chooser}
        >
          {chooser && <Chooser />}
          <StageArea viewport={viewport} />
          <SolveNote />
          {tab === 'learn' && <Learn />}
          {tab === 'make' && (onPicture ? <PictureDesk /> : <Make />)}
          {watching ? <PlaybackBar /> : tab === 'play' && <PlayBar />}
        </div>
      </main>
    </>
  );
}

/** The page takes the maze's colours, so that each is named in one place. */
function usePageColours(): void {
  const id = useStore(themeOf);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = id;
    for (const name of ['paper', 'wall', 'thread', 'goal', 'trail', 'guide'] as const) {
      root.style.setProperty(`--${name}`, themes[id][name]);
    }
    root.style.setProperty('--star', themes[id].pairs[0]);
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
  }, [id]);
}
