import type { VNode } from 'preact';
import { grouped } from '../../messages/numbers.ts';
import { inWords } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import type { Track } from '../../store/learn/state.ts';
import { Bar, Card } from '../kit/card.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { useWords } from '../use-store.ts';

interface Measure {
  readonly title: keyof Words['measures'];
  readonly of: (track: Track) => number | null | undefined;
}

const OF_SOLVERS: readonly Measure[] = [
  { title: 'visited', of: ({ search }) => search?.visited },
  { title: 'path', of: ({ search }) => search?.moves },
  { title: 'cost', of: ({ search }) => search?.cost },
  { title: 'peak', of: ({ search }) => search?.peak },
];

const OF_GENERATORS: readonly Measure[] = [
  { title: 'deadEnds', of: ({ statistics }) => statistics?.deadEnds },
  { title: 'junctions', of: ({ statistics }) => statistics?.junctions },
  { title: 'corridor', of: ({ statistics }) => statistics?.corridorLength },
  { title: 'solution', of: ({ statistics }) => statistics?.solutionLength },
  { title: 'cost', of: ({ statistics }) => statistics?.solutionCost },
];

/** A table whose cells are also the bars of a chart. */
export function Comparison({ tracks }: { tracks: readonly Track[] }): VNode {
  const t = useWords();
  usePageFlag('data-comparing');
  const { recount } = tracks[0];
  const racing = tracks[0].search !== undefined;
  // Without terrain or diagonals, cost would only repeat the moves.
  const priced = tracks.some(({ maze, search }) => maze.costs ?? search?.cost !== search?.moves);
  const measures = (racing ? OF_SOLVERS : OF_GENERATORS).filter(
    ({ title }) => priced || title !== 'cost',
  );
  const ofSearches = tracks[0].maze.puzzle ? t.solving.ofSearches : t.learn.ofSearches;
  return (
    <Card title={t.learn.sideBySide}>
      <table class="comparison">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">{t.options.algo.title}</span>
            </th>
            {measures.map(({ title }) => (
              <th key={title} scope="col">
                {t.measures[title]}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tracks.map((track) => (
            <tr key={track.title.code}>
              <th scope="row">{inWords(t, track.title)}</th>
              {measures.map(({ title, of }) => {
                const value = of(track);
                const most = Math.max(...tracks.map((other) => of(other) ?? 0));
                return (
                  <td key={title}>
                    {cellText(t, track, value)}
                    {value !== undefined && <Bar share={(value ?? 0) / most} />}
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      {recount && <p class="small">{inWords(t, recount)}</p>}
      <p class="muted small">{racing ? ofSearches : t.learn.ofMazes}</p>
    </Card>
  );
}

function cellText(t: Words, { search }: Track, value: number | null | undefined): string {
  if (typeof value === 'number') return Number.isInteger(value) ? grouped(value) : value.toFixed(1);
  if (search && value === undefined) return t.learn.unknown;
  return search?.gaveUp ? t.learn.stopped : t.learn.none;
}
