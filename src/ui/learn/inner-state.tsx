import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Mark } from '../../core/trace/board.ts';
import type { Cursor } from '../../core/trace/cursor.ts';
import { listing } from '../../core/trace/listing.ts';
import type { Line, Script } from '../../core/trace/script.ts';
import { wordingOf } from '../../core/trace/wording.ts';
import { describeState } from '../../game/puzzle-words.ts';
import { grouped } from '../../messages/numbers.ts';
import { inWords } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import { pointAt } from '../../store/learn/lesson.ts';
import { quizTrack } from '../../store/learn/predict.ts';
import type { Track } from '../../store/learn/state.ts';
import { scriptsOf } from '../../store/learn/tracks.ts';
import { Card, Facts } from '../kit/card.tsx';
import { useApp, useWords, useStore } from '../use-store.ts';
import { CodeCard } from './code/code-card.tsx';

const ENTRIES_SHOWN = 4;

/** What an algorithm has in mind at a step: its line, its list and its counts. */
export function InnerState({ track }: { track: Track }): VNode {
  const { cursor } = track;
  const t = useWords();
  // The list would give the answer away.
  const predicting = useStore(quizTrack) !== undefined;
  const { step } = cursor;
  const script = step?.script ?? scriptsOf(cursor)[0];
  // The picker names the algorithm. Only a generator's phases need names of their own.
  const isNamed = track.search !== undefined || scriptsOf(cursor).length === 1;
  return (
    <div class="card inner-state">
      <CodeCard cursor={cursor} script={script} hideTitle={isNamed} />
      {script.order && !predicting && <List track={track} script={script} />}
      <Card title={t.learn.soFar} hideTitle>
        <Facts facts={counters(t, cursor)} />
      </Card>
    </div>
  );
}

function List({ track: { maze, cursor }, script }: { track: Track; script: Script }): VNode {
  const t = useWords();
  const { list = '', entry = grouped } = wordingOf(t, script);
  const app = useApp();
  const { listed } = cursor;
  const entries = listing(cursor, ENTRIES_SHOWN);
  const [pointed, setPointed] = useState<number>();
  const cell = pointed === undefined ? undefined : entries[pointed]?.cell;
  useEffect(() => {
    pointAt(app, cell);
    return () => pointAt(app, undefined);
  }, [cell]);
  return (
    <Card title={list} aside={maze.puzzle ? t.solving.entries(listed) : t.learn.entries(listed)}>
      <ol class={maze.puzzle ? 'entries states' : 'entries'} style={{ '--rows': ENTRIES_SHOWN }}>
        {entries.map(({ cell, state = cell, value }, index) => (
          <li key={index}>
            <button
              type="button"
              onPointerEnter={() => setPointed(index)}
              onPointerLeave={() => setPointed(undefined)}
              onFocus={() => setPointed(index)}
              onBlur={() => setPointed(undefined)}
            >
              <span>{inWords(t, describeState(maze, state))}</span>{' '}
              <span>{value !== undefined && entry(value)}</span>
            </button>
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** Only those counts that the algorithm's lines can change. */
function counters(t: Words, cursor: Cursor): [string, string][] {
  const { cellCount } = cursor.board.grid;
  const lines = scriptsOf(cursor).flatMap((script) => script.lines);
  const tallies: [string, (line: Line) => unknown][] = [
    [t.learn.opened, ({ wall }) => wall === 'open'],
    [t.learn.raised, ({ wall }) => wall === 'close'],
    [t.learn.backtracked, ({ backtrack }) => backtrack],
  ];
  const counts = tallies
    .filter(([, test]) => lines.some(test))
    .map(([name, test]): [string, string] => [name, grouped(cursor.count(test))]);
  if (lines.some(({ wall }) => wall)) return counts;
  const { nodes } = cursor.timeline.trace;
  if (nodes)
    return [[t.solving.states, grouped(nodes.cells.length - cursor.marked(Mark.None))], ...counts];
  // Where cells wait in a frontier, the legend's "Visited" is fewer cells than these.
  const name = lines.some(({ mark }) => mark === Mark.Frontier) ? t.learn.reached : t.learn.visited;
  const reached = cellCount - cursor.marked(Mark.None);
  return [[name, t.learn.share(grouped(reached), grouped(cellCount))], ...counts];
}
