import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { showChooser } from '../../store/messages.ts';
import { IconButton } from '../kit/button.tsx';
import { Tabs } from '../kit/tabs.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import './chooser.css';
import './daily.css';
import { Daily } from './daily.tsx';
import { FreePlay } from './free-play.tsx';
import './journey.css';
import { Journey } from './journey.tsx';
import { MineList } from './mine.tsx';

const PANELS = { journey: Journey, daily: Daily, free: FreePlay, mine: MineList };

/** Every way to another maze. The maze stays in sight beside it, and follows each change. */
export function Chooser(): VNode {
  const t = useWords();
  const app = useApp();
  const tab = useStore((state) => state.chooser) ?? 'free';
  const Panel = PANELS[tab];
  const ref = useRef<HTMLElement>(null);
  // The focus comes here, far from the button that opened this, and goes back with it.
  useLayoutEffect(() => {
    const [panel, opener] = [ref.current!, document.activeElement];
    panel.focus({ preventScroll: true });
    return () => {
      if (panel.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <section ref={ref} class="panel chooser" aria-label={t.chooser.title} tabindex={-1}>
      <div class="chooser-tabs">
        <Tabs
          label={t.chooser.kind}
          panel="chooser-panel"
          titles={t.chooserTabs}
          chosen={tab}
          onChoose={(chosen) => showChooser(app, chosen)}
        />
        <IconButton
          label={t.chooser.done}
          icon="close"
          look="quiet"
          onClick={() => showChooser(app)}
        />
      </div>
      <div id="chooser-panel" role="tabpanel" aria-labelledby={`tab-${tab}`}>
        <Panel />
      </div>
    </section>
  );
}
