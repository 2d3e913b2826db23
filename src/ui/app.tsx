import { render, type VNode } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { themes } from '../draw/themes.ts';
import { themeOf } from '../store/settings.ts';
import type { Viewport } from '../store/view.ts';
import { Dialogs } from './dialogs/dialogs.tsx';
import { Header } from './header.tsx';
import { lazy } from './kit/lazy.tsx';
import { PlayBar } from './play/play-bar.tsx';
import { PlaybackBar } from './playback-bar.tsx';
import { StageArea } from './stage-area.tsx';
import './styles/index.css';
import { useStore } from './use-store.ts';

const Options = lazy(async () => (await import('./options/options.tsx')).Options);
const Learn = lazy(async () => (await import('./learn/learn.tsx')).Learn);
const Make = lazy(async () => (await import('./make/make.tsx')).Make);

export function mountApp(root: Element, viewport: Viewport): void {
  render(<App viewport={viewport} />, root);
}

function App({ viewport }: { viewport: Viewport }): VNode {
  const tab = useStore((state) => state.tab);
  const watching = useStore((state) => state.playback !== undefined);
  const optionsOpen = useStore((state) => state.optionsOpen);
  useTheme();
  return (
    <>
      <Header />
      <main>
        <div
          id="tab-panel"
          role="tabpanel"
          aria-labelledby={`tab-${tab}`}
          data-tab={tab}
          data-options={optionsOpen || undefined}
        >
          {optionsOpen && <Options />}
          <StageArea viewport={viewport} />
          {tab === 'learn' && <Learn />}
          {tab === 'make' && <Make />}
          {watching ? <PlaybackBar /> : tab === 'play' && <PlayBar />}
        </div>
      </main>
      <Dialogs />
    </>
  );
}

/** The page takes the maze's colours, so that each is named in one place. */
function useTheme(): void {
  const id = useStore(themeOf);
  useLayoutEffect(() => {
    const root = document.documentElement;
    root.dataset.theme = id;
    for (const name of ['paper', 'wall', 'thread', 'goal', 'trail', 'guide'] as const) {
      root.style.setProperty(`--${name}`, themes[id][name]);
    }
    const page = getComputedStyle(root).getPropertyValue('--page');
    document.querySelector('meta[name=theme-color]')?.setAttribute('content', page);
  }, [id]);
}
