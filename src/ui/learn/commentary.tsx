import type { VNode } from 'preact';
import { counted, grouped } from '../../core/errors.ts';
import { Mark } from '../../core/trace/board.ts';
import { themes, type Theme } from '../../draw/themes.ts';
import { setColours } from '../../draw/tints.ts';
import { placeOf } from '../../game/narration.ts';
import { helpWouldCount } from '../../store/help.ts';
import type { Track } from '../../store/learn/state.ts';
import { scriptsOf } from '../../store/learn/tracks.ts';
import { asSentence } from '../../store/messages.ts';
import { modeIf, playbackOf } from '../../store/mode.ts';
import { themeOf } from '../../store/profile.ts';
import { Legend, type Swatch } from '../kit/legend.tsx';
import { useStore } from '../use-store.ts';

const MARKS = [
  { mark: Mark.Thread, name: 'Thread', sign: 'thread' },
  { mark: Mark.Frontier, name: 'Frontier', sign: 'ring' },
  { mark: Mark.Visited, name: 'Visited', sign: 'dots' },
  { mark: Mark.OtherFrontier, name: 'Second frontier', sign: 'ring' },
  { mark: Mark.OtherVisited, name: 'Second search', sign: 'dots' },
  { mark: Mark.Abandoned, name: 'Backtracked', sign: 'dots' },
  { mark: Mark.Filled, name: 'Ruled out', sign: 'cross' },
] as const;

/** One sentence on the present step, and what the marks on the maze mean. */
export function Commentary(): VNode {
  const playback = useStore(({ mode }) => playbackOf(mode));
  const measuring = useStore(({ mode }) => modeIf('distance', mode)?.distances !== undefined);
  const costly = useStore(helpWouldCount);
  const theme = themes[useStore(themeOf)];
  const tracks = playback?.tracks ?? [];
  return (
    <div class="note">
      <p role="status" aria-live={playback?.playing ? 'off' : 'polite'} aria-label="This step">
        {measuring && 'Choose any cell, or use the arrow keys, to measure from there.'}
        {tracks.length === 1 && asSentence(describeStep(tracks[0]))}
        {tracks.length > 1 && standings(tracks)}
        {costly && tracks[0]?.search && ' Watching a solver counts as help on this maze.'}
      </p>
      {measuring ? (
        <Legend swatches={[{ name: 'Longest path', colour: theme.guide, sign: 'guide' }]} />
      ) : (
        <Legend swatches={swatchesOf(tracks, theme)} />
      )}
    </div>
  );
}

function describeStep({ cursor, search }: Track): string {
  const { step, value = 0, board, position, length } = cursor;
  if (!step) return 'Press Play, or take one step at a time.';
  const words = (step.line.says ?? '')
    .replace('{cell}', placeOf(board.grid, step.cell))
    .replace(/{value} (move|cell)s/, (_, noun: string) => counted(value, noun))
    .replace('{value}', grouped(value));
  if (position < length) return words;
  if (!search) return `${words} The maze is done.`;
  if (search.moves !== null) return `${words} It takes ${counted(search.moves, 'move')}.`;
  return search.gaveUp ?? 'Every cell within reach has been tried: there is no path.';
}

function standings(tracks: readonly Track[]): string {
  const done = tracks
    .filter(({ cursor }) => cursor.position === cursor.length)
    .sort((one, other) => one.cursor.length - other.cursor.length);
  if (done.length === 0) return 'All take one step at each tick of the same clock.';
  const finished = done.filter(({ search }) => search?.moves !== null);
  const steps = finished.map(({ title, cursor }) => `${title} ${grouped(cursor.length)}`);
  const failures = done.flatMap(({ title, search }) => {
    if (search?.gaveUp) return [`${title} gave up: ${search.gaveUp}.`];
    return search?.moves === null ? [`${title} found that there is no path.`] : [];
  });
  return [...(steps.length > 0 ? [`Steps to finish: ${steps.join(', ')}.`] : []), ...failures].join(
    ' ',
  );
}

function swatchesOf(tracks: readonly Track[], theme: Theme): Swatch[] {
  const scripts = tracks.flatMap(({ cursor }) => scriptsOf(cursor));
  const swatches: Swatch[] = MARKS.flatMap(({ mark, name, sign }) => {
    const users = scripts.filter(({ lines }) => lines.some((line) => line.mark === mark));
    // Side by side, a mark has its one usual name.
    const names = new Set(
      users.map(({ legend }) => (tracks.length === 1 && legend?.[mark]) || name),
    );
    const colour = mark === Mark.Thread ? theme.thread : theme.washes[mark];
    return names.size === 0 ? [] : [{ name: [...names].join(' / '), colour, sign }];
  });
  if (scripts.some(({ sets }) => sets))
    swatches.push({ name: 'One colour a set', colour: setColours(theme)[0] });
  if (
    tracks.some(
      ({ search, cursor }) => !search && cursor.timeline.trace.passages[tracks[0].maze.start] === 0,
    )
  ) {
    swatches.push({ name: 'Not carved yet', colour: theme.rock });
  }
  return tracks.length > 0
    ? [{ name: 'Current cell', colour: theme.thread, sign: 'head' }, ...swatches]
    : [];
}
