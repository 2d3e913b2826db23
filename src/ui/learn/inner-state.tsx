import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { counted, grouped } from '../../core/errors.ts';
import { Mark } from '../../core/trace/board.ts';
import type { Cursor } from '../../core/trace/cursor.ts';
import { listing } from '../../core/trace/listing.ts';
import type { Line, Script } from '../../core/trace/script.ts';
import { placeOf } from '../../game/narration.ts';
import { pointAt } from '../../store/learn/lesson.ts';
import { scriptsOf } from '../../store/learn/tracks.ts';
import { Card, Facts } from '../kit/card.tsx';
import { useApp } from '../use-store.ts';

const ENTRIES_SHOWN = 4;

/** What an algorithm has in mind at a step: its line, its list and its counts. */
export function InnerState({ cursor }: { cursor: Cursor }): VNode {
  const { step } = cursor;
  const script = step?.script ?? scriptsOf(cursor)[0];
  return (
    <>
      <Card title={script.title}>
        <ol class="code" aria-label="Pseudocode">
          {script.lines.map((line, index) => (
            <li key={index} aria-current={line === step?.line ? 'step' : undefined}>
              {line.code}
            </li>
          ))}
        </ol>
      </Card>
      {script.list && <List cursor={cursor} list={script.list} />}
      <Card title="So far">
        <Facts facts={counters(cursor)} />
      </Card>
    </>
  );
}

function List({ cursor, list }: { cursor: Cursor; list: NonNullable<Script['list']> }): VNode {
  const app = useApp();
  const { listed, board } = cursor;
  const entries = listing(cursor, ENTRIES_SHOWN);
  const [pointed, setPointed] = useState<number>();
  const cell = pointed === undefined ? undefined : entries[pointed]?.cell;
  useEffect(() => {
    pointAt(app, cell);
    return () => pointAt(app, undefined);
  }, [cell]);
  return (
    <Card title={list.title} aside={`${grouped(listed)} ${listed === 1 ? 'entry' : 'entries'}`}>
      <ol class="entries" style={{ '--rows': ENTRIES_SHOWN }}>
        {entries.map(({ cell, value }, index) => (
          <li key={index}>
            <button
              type="button"
              onPointerEnter={() => setPointed(index)}
              onPointerLeave={() => setPointed(undefined)}
              onFocus={() => setPointed(index)}
              onBlur={() => setPointed(undefined)}
            >
              <span>{placeOf(board.grid, cell)}</span>{' '}
              <span>
                {value === undefined
                  ? grouped(list.order === 'newest' ? listed - index : index + 1)
                  : measure(value, list.value)}
              </span>
            </button>
          </li>
        ))}
      </ol>
    </Card>
  );
}

/** A plural is a unit, as in "6 cells". Any other word names the value, as in "estimate: 6". */
function measure(value: number, word = ''): string {
  return word.endsWith('s') ? counted(value, word.slice(0, -1)) : `${word}: ${grouped(value)}`;
}

/** Only those counts that the algorithm's lines can change. */
function counters(cursor: Cursor): [string, string][] {
  const { cellCount } = cursor.board.grid;
  const lines = scriptsOf(cursor).flatMap((script) => script.lines);
  const tallies: [string, (line: Line) => unknown][] = [
    ['Walls opened', ({ wall }) => wall === 'open'],
    ['Walls raised', ({ wall }) => wall === 'close'],
    ['Backtracked', ({ backtrack }) => backtrack],
  ];
  const counts = tallies
    .filter(([, test]) => lines.some(test))
    .map(([name, test]): [string, string] => [name, grouped(cursor.count(test))]);
  if (lines.some(({ wall }) => wall)) return counts;
  // Where cells wait in a frontier, the legend's "Visited" is fewer cells than these.
  const name = lines.some(({ mark }) => mark === Mark.Frontier) ? 'Reached' : 'Visited';
  const reached = cellCount - cursor.marked(Mark.None);
  return [[name, `${grouped(reached)} of ${grouped(cellCount)}`], ...counts];
}
