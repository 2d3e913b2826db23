import type { VNode } from 'preact';
import { grouped } from '../../core/errors.ts';
import type { Track } from '../../store/learn/state.ts';
import { Bar, Card } from '../kit/card.tsx';

interface Measure {
  readonly title: string;
  readonly of: (track: Track) => number | null | undefined;
}

const OF_SOLVERS: readonly Measure[] = [
  { title: 'Cells visited', of: ({ search }) => search?.visited },
  { title: 'Path length', of: ({ search }) => search?.moves },
  { title: 'Peak memory', of: ({ search }) => search?.peak },
];

const OF_GENERATORS: readonly Measure[] = [
  { title: 'Dead ends', of: ({ statistics }) => statistics?.deadEnds },
  { title: 'Junctions', of: ({ statistics }) => statistics?.junctions },
  { title: 'Corridor length', of: ({ statistics }) => statistics?.corridorLength },
  { title: 'Solution length', of: ({ statistics }) => statistics?.solutionLength },
];

/** A table whose cells are also the bars of a chart. */
export function Comparison({ tracks }: { tracks: readonly Track[] }): VNode {
  const racing = tracks[0].search !== undefined;
  const measures = racing ? OF_SOLVERS : OF_GENERATORS;
  return (
    <Card title="Side by side">
      <table class="comparison">
        <thead>
          <tr>
            <th scope="col">
              <span class="unseen">Algorithm</span>
            </th>
            {measures.map(({ title }) => (
              <th key={title} scope="col">
                {title}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tracks.map((track) => (
            <tr key={track.title}>
              <th scope="row">{track.title}</th>
              {measures.map(({ title, of }) => {
                const value = of(track);
                const most = Math.max(...tracks.map((other) => of(other) ?? 0));
                return (
                  <td key={title}>
                    {typeof value === 'number'
                      ? show(value)
                      : track.search?.gaveUp
                        ? 'gave up'
                        : 'none'}
                    <Bar share={(value ?? 0) / most} />
                  </td>
                );
              })}
            </tr>
          ))}
        </tbody>
      </table>
      <p class="muted small">
        {racing
          ? 'Of the finished searches. Visited cells include the frontier. Memory is the most cells in the stack, queue or heap at once.'
          : 'Of the finished mazes. Lengths are in moves.'}
      </p>
    </Card>
  );
}

function show(value: number): string {
  return Number.isInteger(value) ? grouped(value) : value.toFixed(1);
}
