import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { Mark } from '../../core/trace/board.ts';
import { themes } from '../../draw/themes.ts';
import { warningColour } from '../../draw/tints.ts';
import { inWords, type Phrase } from '../../messages/phrase.ts';
import { helpWouldCount } from '../../store/help.ts';
import { compareAnswer, openAnswerMaze } from '../../store/learn/answer.ts';
import type { Check } from '../../store/learn/state.ts';
import { modeIf, playbackOf } from '../../store/mode.ts';
import { themeOf } from '../../store/profile.ts';
import type { State } from '../../store/state.ts';
import { Button } from '../kit/button.tsx';
import { Icon } from '../kit/icon.tsx';
import { Legend, type Swatch } from '../kit/legend.tsx';
import { useApp, useWords, useStore } from '../use-store.ts';
import './check.css';
import { Commentary } from './commentary.tsx';

type Outcome = NonNullable<Check['outcome']>;

const ICONS = { valid: 'tick', perfect: 'tick', invalid: 'close', imperfect: 'close' } as const;

function checkOf({ mode }: State): Check | undefined {
  return modeIf('learn', mode)?.check;
}

/** What came of the check, and what can be done next. */
export function VerdictCard(): VNode {
  const t = useWords();
  const { answering } = t;
  const app = useApp();
  const check = useStore(checkOf);
  const { outcome, says = [], notes = [], other } = check ?? {};
  const search = useStore(({ mode }) => playbackOf(mode)?.tracks[0].search);
  // A judgement's first sentence is its own headline.
  const lead = outcome && outcome in ICONS ? 1 : 0;
  const card = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    // On a phone the verdict lies out of sight, but it must not take the field from one who types.
    const isTyping = document.activeElement instanceof HTMLTextAreaElement;
    if (other || (outcome && !isTyping)) card.current?.scrollIntoView({ block: 'nearest' });
  }, [check]);
  const worded = (phrases: readonly Phrase[]): string =>
    t.text.sentences(phrases.map((phrase) => t.text.sentence(inWords(t, phrase))));
  return (
    <div ref={card} class={outcome ? 'card stack checked' : 'unseen'}>
      <div role="status" aria-label={answering.verdict}>
        {outcome && <Headline outcome={outcome} text={worded(says.slice(0, lead))} />}
        {other && <p>{answering.differs}</p>}
        {outcome === 'visits' && search?.visited && (
          <p>{answering.searched(search.visited, search.moves)}</p>
        )}
        {says.length > lead && <p>{worded(says.slice(lead))}</p>}
        {notes.length > 0 && <p class="muted small">{worded(notes)}</p>}
      </div>
      {other && <Button label={answering.open} onClick={() => openAnswerMaze(app)} />}
      {search && <Button label={answering.compare} onClick={() => compareAnswer(app)} />}
    </div>
  );
}

/** Under the maze: the verdict in a word and what the marks mean or, while it plays, each step. */
export function VerdictNote(): VNode {
  const t = useWords();
  const { answering } = t;
  const theme = themes[useStore(themeOf)];
  const { outcome, fault, flaws } = useStore(checkOf) ?? {};
  const { position = 0, length = 0, tracks = [] } = useStore(({ mode }) => playbackOf(mode)) ?? {};
  const costly = useStore(helpWouldCount);
  if (position > 0 && position < length) return <Commentary />;
  const marked = (mark: Mark): unknown => tracks[0]?.cursor.marked(mark);
  const trail = (name: 'Visited' | 'Abandoned'): [unknown, Swatch] => [
    marked(Mark[name]),
    { name: t.marks[name], colour: theme.washes[Mark[name]], sign: 'dots' },
  ];
  const swatches: [shown: unknown, Swatch][] = [
    [marked(Mark.Thread), { name: t.learn.yours, colour: theme.thread, sign: 'thread' }],
    trail('Visited'),
    trail('Abandoned'),
    [
      fault && position === length,
      { name: answering.badStep, colour: theme.thread, sign: 'fault' },
    ],
    [
      flaws?.loops,
      { name: answering.loop, colour: theme.washes[Mark.OtherFrontier], sign: 'ring' },
    ],
    [flaws?.cutOff, { name: answering.cutOff, colour: warningColour(theme), sign: 'cross' }],
  ];
  return (
    <div class="note checked">
      {outcome ? <Headline outcome={outcome} /> : <p>{answering.waiting}</p>}
      {costly && length > 0 && <span class="muted small">{answering.countsAsHelp}</span>}
      <Legend swatches={swatches.filter(([shown]) => shown).map(([, swatch]) => swatch)} />
    </div>
  );
}

function Headline({ outcome, text }: { outcome: Outcome; text?: string }): VNode {
  const { answering } = useWords();
  const icon = outcome in ICONS ? ICONS[outcome as keyof typeof ICONS] : undefined;
  return (
    <strong>
      {icon && <Icon name={icon} />}
      {text || answering[outcome]}
    </strong>
  );
}
