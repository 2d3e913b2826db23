import type { VNode } from 'preact';
import { Mark } from '../../core/trace/board.ts';
import { wordingOf } from '../../core/trace/wording.ts';
import { themes, type Theme } from '../../draw/themes.ts';
import { regionColour, setColours } from '../../draw/tints.ts';
import { placeOf } from '../../game/places.ts';
import { nextQuestion } from '../../game/prediction.ts';
import { describeState } from '../../game/puzzle-words.ts';
import { grouped } from '../../messages/numbers.ts';
import { inWords, say } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import { helpWouldCount } from '../../store/help.ts';
import { quizTrack } from '../../store/learn/predict.ts';
import { NEW_QUIZ, type Track } from '../../store/learn/state.ts';
import { scriptsOf } from '../../store/learn/tracks.ts';
import { modeIf, playbackOf } from '../../store/mode.ts';
import { themeOf } from '../../store/profile.ts';
import { Legend, type Swatch } from '../kit/legend.tsx';
import { TerrainLegend } from '../kit/terrain-legend.tsx';
import { useWords, useStore } from '../use-store.ts';
import './learn.css';
import { OpeningQuestion } from './ready-lessons.tsx';

/** The rows of the legend. Marks that look the same on the maze share one. */
const SIGNS = [
  ['thread', ['Thread']],
  ['ring', ['Frontier']],
  ['dots', ['Visited', 'Abandoned']],
  ['ring', ['OtherFrontier']],
  ['dots', ['OtherVisited']],
  ['cross', ['Filled']],
] as const;

/** One sentence on the present step, and what the marks on the maze mean. */
export function Commentary(): VNode | null {
  const t = useWords();
  const playback = useStore(({ mode }) => playbackOf(mode));
  const measuring = useStore(({ mode }) => modeIf('distance', mode)?.distances !== undefined);
  const costly = useStore(helpWouldCount);
  const theme = themes[useStore(themeOf)];
  const predicting = useStore(quizTrack) !== undefined;
  const quiz = useStore(({ mode }) => modeIf('learn', mode)?.quiz);
  const tracks = playback?.tracks ?? [];
  const costs = tracks[0]?.search && tracks[0].maze.costs;
  const sentences = measuring ? [t.learn.pickCell] : [];
  if (predicting) sentences.push(...describeQuiz(t, tracks[0], quiz));
  else if (tracks.length === 1) sentences.push(...describeStep(t, tracks[0]));
  if (tracks.length > 1) sentences.push(...standings(t, tracks));
  if (costly && tracks[0]?.search) sentences.push(t.learn.countsAsHelp);
  return (
    <div class={playback ? 'note stepping' : 'note'}>
      {playback && !predicting && <OpeningQuestion playback={playback} />}
      <p role="status" aria-live={playback?.playing ? 'off' : 'polite'} aria-label={t.learn.step}>
        {t.text.sentences(sentences)}
      </p>
      {tracks.length === 1 && <LitLine track={tracks[0]} />}
      {measuring ? (
        <Legend swatches={[{ name: t.learn.longest, colour: theme.guide, sign: 'guide' }]} />
      ) : (
        <Legend swatches={swatchesOf(t, tracks, theme)}>
          {costs && (
            <li>
              <TerrainLegend costs={costs} t={t} theme={theme} />
            </li>
          )}
        </Legend>
      )}
    </div>
  );
}

/** For a narrow screen, where the pseudocode is out of sight. Screen readers have it there. */
function LitLine({ track }: { track: Track }): VNode {
  const t = useWords();
  const { step } = track.cursor;
  return (
    <code class="lit-line" aria-hidden="true">
      {step && wordingOf(t, step.script).lines[step.line.name].code.trim()}
    </code>
  );
}

function describeQuiz(t: Words, { cursor }: Track, quiz = NEW_QUIZ): string[] {
  const { position } = cursor;
  const question = nextQuestion(cursor, position);
  const said = quiz.said && quiz.at === position ? [inWords(t, quiz.said)] : [];
  const score = quiz.asked > 0 ? [t.predict.score(quiz.right, quiz.asked)] : [];
  if (question === undefined) return [...said, t.predict.over, ...score];
  return [...said, question === position ? t.predict.ask : t.predict.begin, ...score];
}

function describeStep(t: Words, { maze, cursor, search }: Track): string[] {
  const { step, value = 0, timeline, position, length } = cursor;
  const { nodes } = timeline.trace;
  if (!step) return search ? [t.learn.begin, t.teaching.dragEnds] : [t.learn.begin];
  const { says } = wordingOf(t, step.script).lines[step.line.name];
  const subject = nodes
    ? describeState(maze, nodes.states[step.node])
    : placeOf(maze.grid, step.cell);
  const sentence = t.text.sentence(says!(inWords(t, subject), value));
  const again = nodes && step.line.list === 'add' && nodes.cells.indexOf(step.cell) < step.node;
  if (again && position < length)
    return [sentence, maze.puzzle?.rules === 'keys' ? t.solving.otherKeys : t.solving.otherBeast];
  if (position < length) return [sentence];
  if (!search) return [sentence, t.learn.built];
  if (search.moves !== null) {
    const { moves, cost } = search;
    return [sentence, cost === moves ? t.learn.takes(moves) : t.teaching.costs(moves, cost!)];
  }
  return [search.gaveUp ? t.text.sentence(inWords(t, search.gaveUp)) : t.learn.exhausted];
}

function standings(t: Words, tracks: readonly Track[]): string[] {
  const done = tracks
    .filter(({ cursor }) => cursor.position === cursor.length)
    .sort((one, other) => one.cursor.length - other.cursor.length);
  // Of a student's program only the printed cells are known, not the steps that it took.
  const steps = done
    .filter(({ title, search }) => search?.moves !== null && title.code !== say.learn.yours().code)
    .map(({ title, cursor }) => `${inWords(t, title)} ${grouped(cursor.length)}`);
  const failures = done.flatMap(({ title, search }) => {
    if (search?.gaveUp) return inWords(t, say.learn.gaveUp(title, search.gaveUp));
    return search?.moves === null ? inWords(t, say.learn.foundNone(title)) : [];
  });
  if (steps.length > 0) return [t.learn.finishers(steps), ...failures];
  return failures.length > 0 ? failures : [t.learn.oneClock];
}

function swatchesOf(t: Words, tracks: readonly Track[], theme: Theme): Swatch[] {
  const scripts = tracks.flatMap(({ cursor }) => scriptsOf(cursor));
  const swatches: Swatch[] = SIGNS.flatMap(([sign, ids]) => {
    const uses = ids.flatMap((id) =>
      scripts
        .filter(({ lines }) => lines.some((line) => line.mark === Mark[id]))
        // Side by side, a mark has its one usual name.
        .map((script) => ({
          mark: Mark[id],
          name: (tracks.length === 1 && wordingOf(t, script).legend?.[id]) || t.marks[id],
        })),
    );
    if (uses.length === 0) return [];
    const [{ mark }] = uses;
    const colour = mark === Mark.Thread ? theme.thread : theme.washes[mark];
    return [{ name: [...new Set(uses.map(({ name }) => name))].join(' / '), colour, sign }];
  });
  if (scripts.some(({ regions }) => regions)) {
    swatches.push(
      { name: t.following.inHand, colour: regionColour(theme, 'inHand') },
      { name: t.following.waiting, colour: regionColour(theme, 3) },
    );
  }
  if (scripts.some(({ sets, regions }) => sets ?? regions))
    swatches.push({ name: t.following.wall, colour: theme.thread, sign: 'thread' });
  if (scripts.some(({ sets }) => sets))
    swatches.push({ name: t.learn.sets, colour: setColours(theme)[0] });
  const beginsAsRock = ({ maze, search, cursor }: Track): boolean =>
    !search && cursor.timeline.trace.passages[maze.start] === 0;
  if (tracks.some(beginsAsRock)) swatches.push({ name: t.learn.rock, colour: theme.rock });
  return tracks.length > 0
    ? [{ name: t.learn.head, colour: theme.thread, sign: 'head' }, ...swatches]
    : [];
}
