import type { VNode } from 'preact';
import { useRef } from 'preact/hooks';
import type { Cursor } from '../../../core/trace/cursor.ts';
import { leadUp } from '../../../core/trace/lead-up.ts';
import type { Script } from '../../../core/trace/script.ts';
import { wordingOf } from '../../../core/trace/wording.ts';
import { showCode } from '../../../store/learn/lesson.ts';
import type { CodeTab } from '../../../store/learn/state.ts';
import { scriptsOf } from '../../../store/learn/tracks.ts';
import { Card } from '../../kit/card.tsx';
import { lazy } from '../../kit/lazy.tsx';
import { Tabs } from '../../kit/tabs.tsx';
import { useApp, useWords, useStore } from '../../use-store.ts';
import './code-card.css';
import { listingsOf, type Language } from './listings.ts';

const CodeView = lazy(async () => (await import('./code-view.tsx')).CodeView);

const NAMES: Record<Language, string> = { typescript: 'TypeScript', c: 'C', python: 'Python' };

interface Props {
  readonly cursor: Cursor;
  readonly script: Script;
}

/** The script of the present step, as pseudocode or in a language that has it. */
export function CodeCard({ cursor, script, hideTitle }: Props & { hideTitle: boolean }): VNode {
  const t = useWords();
  const app = useApp();
  const wanted = useStore((state) => state.codeTab);
  const tabs = useRef<HTMLDivElement>(null);
  const justChosen = useRef(false);
  const { title } = wordingOf(t, script);
  const phases = scriptsOf(cursor).map(({ id }) => id);
  const listings = listingsOf(script.id, phases, cursor.timeline.trace.nodes !== undefined);
  const pseudocode = <Pseudocode cursor={cursor} script={script} />;
  if (!listings.typescript) return <Card title={title}>{pseudocode}</Card>;

  const names = Object.values(listings).map(({ language }) => [language, NAMES[language]]);
  const listing = wanted === 'pseudocode' ? undefined : listings[wanted];
  const chosen = listing ? wanted : 'pseudocode';
  const choose = (tab: CodeTab): void => {
    justChosen.current = tab !== chosen;
    showCode(app, tab);
  };
  // Only a choice of tab moves the page: a step or another lesson never does.
  const bringIntoSight = (): void => {
    if (justChosen.current) tabs.current!.scrollIntoView({ block: 'nearest' });
    justChosen.current = false;
  };
  return (
    <Card title={title} hideTitle={hideTitle}>
      <div ref={tabs} class="code-tabs">
        <Tabs<CodeTab>
          label={t.realCode.language}
          panel="code-panel"
          titles={{ pseudocode: t.learn.pseudocode, ...Object.fromEntries(names) }}
          chosen={chosen}
          onChoose={choose}
        />
      </div>
      <div id="code-panel" role="tabpanel" aria-labelledby={`tab-${chosen}`}>
        {listing ? (
          <CodeView
            listing={listing}
            script={script}
            line={cursor.step?.line}
            onShown={bringIntoSight}
          />
        ) : (
          pseudocode
        )}
      </div>
    </Card>
  );
}

function Pseudocode({ cursor, script }: Props): VNode {
  const t = useWords();
  const wording = wordingOf(t, script);
  const led = leadUp(cursor, wording);
  return (
    <ol class="code" aria-label={t.learn.pseudocode}>
      {script.lines.map((line, index) => (
        <li
          key={index}
          class={led.has(line.name) ? 'led' : undefined}
          aria-current={line === cursor.step?.line ? 'step' : undefined}
        >
          {wording.lines[line.name].code}
        </li>
      ))}
    </ol>
  );
}
