import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { isAdmissible, readTuning } from '../../core/solvers/tuning.ts';
import { LESSON_BRUSHES } from '../../editor/lesson-brushes.ts';
import { chooseLessonBrush, undoSketch } from '../../store/learn/hands-on.ts';
import { tune } from '../../store/learn/lesson.ts';
import { canPredict, setPredicting } from '../../store/learn/predict.ts';
import { canTune, optionsFor, solversOf } from '../../store/learn/search-options.ts';
import type { State } from '../../store/state.ts';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Button } from '../kit/button.tsx';
import { Fold } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { useApp, useStore, useWords } from '../use-store.ts';

const WEIGHTS = [0, 1, 1.5, 2, 5];

/** The maze, in a lesson that searches it. */
function searchedMaze({ current, lesson }: State): Maze | undefined {
  return solversOf(lesson).length > 0 ? current?.maze : undefined;
}

function isPredicting(state: State): boolean {
  return state.lesson.predict === true && canPredict(state);
}

/** What the student can draw on the maze of a search. */
export function Brushes(): VNode | null {
  const t = useWords();
  const app = useApp();
  const maze = useStore(searchedMaze);
  const brush = useStore((state) => state.lessonBrush);
  const predicting = useStore(isPredicting);
  const drawn = useStore(({ editor }) => editor.past.length > 0);
  if (!maze || predicting) return null;
  const brushes = LESSON_BRUSHES.filter((id) => !maze.puzzle || !(id in t.terrains));
  return (
    <div class="hands-on" title={brush === 'move' ? t.teaching.dragEnds : t.teaching.paint}>
      <Choices
        label={t.teaching.brush}
        segmented
        choices={brushes.map((id) => ({
          id,
          title: { ...t.terrains, ...t.lessonBrushes }[id],
        }))}
        chosen={brush}
        onChoose={(chosen) => chooseLessonBrush(app, chosen)}
      />
      {drawn && (
        <Button
          label={t.editor.undo}
          icon="undo"
          bare="always"
          look="quiet"
          onClick={() => undoSketch(app)}
        />
      )}
    </div>
  );
}

/** Turns a search into questions. */
export function PredictSwitch(): VNode | null {
  const t = useWords();
  const app = useApp();
  const predictable = useStore(canPredict);
  const predicting = useStore(isPredicting);
  usePageFlag('data-predicting', predicting);
  if (!predictable) return null;
  return (
    <Toggle label={t.teaching.predict} on={predicting} onChange={(on) => setPredicting(app, on)} />
  );
}

/** Only those options that the maze and the solvers can take. */
export function Tuning({ maze }: { maze: Maze }): VNode | null {
  const t = useWords();
  const app = useApp();
  const lesson = useStore((state) => state.lesson);
  const options = optionsFor(lesson, maze);
  const { heuristic, weight, diagonal } = readTuning(options);
  const weighted = canTune(lesson, maze, 'weight', 2);
  const weights = [...new Set([...WEIGHTS, weight])].sort((one, other) => one - other).map(String);
  const guesses = canTune(lesson, maze, 'heuristic', 'octile');
  const slants = canTune(lesson, maze, 'diagonal', true) && (
    <Toggle
      label={t.teaching.diagonal}
      on={diagonal}
      onChange={(on) => tune(app, { diagonal: on })}
    />
  );
  if (!guesses && !weighted) return slants || null;
  return (
    <>
      <Fold
        key={lesson.ready}
        title={t.teaching.estimate}
        aside={`${guesses ? t.heuristics[heuristic] : ''} × ${weight}`}
        unfolded={weight !== 1}
      >
        {weighted && (
          <Choices
            label={t.teaching.weight}
            choices={weights.map((id) => ({ id, title: id }))}
            chosen={String(weight)}
            onChoose={(chosen) => tune(app, { weight: Number(chosen) })}
          />
        )}
        {guesses && (
          <Choices
            label={t.teaching.heuristic}
            choices={choicesOf(t.heuristics)}
            chosen={heuristic}
            onChoose={(heuristic) => tune(app, { heuristic })}
          />
        )}
        {slants}
      </Fold>
      {weighted && !isAdmissible(maze, options) && (
        <p role="status" class="small described">
          <strong>{t.studying.tooHigh}</strong>
        </p>
      )}
    </>
  );
}
