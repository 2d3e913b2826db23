import type { ComponentChildren, VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { isAdmissible, readTuning } from '../../core/solvers/tuning.ts';
import type { LessonBrush } from '../../editor/lesson-brushes.ts';
import { chooseLessonBrush, undoSketch } from '../../store/learn/hands-on.ts';
import { tune } from '../../store/learn/lesson.ts';
import { canPredict, isPredicting, setPredicting } from '../../store/learn/predict.ts';
import { canTune, optionsFor, solversOf } from '../../store/learn/search-options.ts';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Button } from '../kit/button.tsx';
import { Fold } from '../kit/card.tsx';
import { Toggle } from '../kit/fields.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { useApp, useStore, useWords } from '../use-store.ts';
import { useQuestion } from './ready-lessons.tsx';

const WEIGHTS = [0, 1, 1.5, 2, 5];

interface HandsOnProps {
  /** The choice of an algorithm. */
  readonly children: ComponentChildren;
  readonly summary?: string;
}

/** What the student can do with an algorithm and, under that, the brushes or its summary. */
export function HandsOn({ children, summary }: HandsOnProps): VNode {
  const t = useWords();
  const app = useApp();
  const searching = useStore(({ lesson }) => solversOf(lesson).length > 0);
  const predictable = useStore(canPredict);
  const predicting = useStore(isPredicting);
  const drawable = searching && !predicting;
  const drawing = useStore(({ lessonBrush }) => lessonBrush !== 'move') && drawable;
  const drawn = useStore(({ editor }) => editor.past.length > 0) && drawable;
  const asked = useQuestion();
  usePageFlag('data-predicting', predicting);
  return (
    <div>
      <div class="picker">
        {children}
        {searching && (
          <Button
            label={t.teaching.draw}
            title={drawing ? t.teaching.paint : t.teaching.dragEnds}
            look="quiet"
            pressed={drawing}
            disabled={predicting}
            onClick={() => chooseLessonBrush(app, drawing ? 'move' : 'wall')}
          />
        )}
        {predictable && (
          <Button
            label={t.teaching.predict}
            look="quiet"
            pressed={predicting}
            onClick={() => setPredicting(app, !predicting)}
          />
        )}
      </div>
      <div class="picker">
        {drawing ? (
          <Brushes />
        ) : (
          summary && !asked && <p class="muted small described">{summary}</p>
        )}
        {drawn && (
          <Button
            label={t.editor.undo}
            icon="undo"
            bare={drawing || summary ? 'always' : undefined}
            look="quiet"
            onClick={() => undoSketch(app)}
          />
        )}
      </div>
    </div>
  );
}

function Brushes(): VNode {
  const t = useWords();
  const app = useApp();
  const puzzle = useStore(({ current }) => current?.maze.puzzle);
  const brush = useStore((state) => state.lessonBrush);
  const { forest, swamp } = t.terrains;
  const { wall, erase } = t.lessonBrushes;
  const brushes = choicesOf({ wall, forest, swamp, erase });
  return (
    <Choices<LessonBrush>
      label={t.teaching.brush}
      segmented
      choices={brushes.filter(({ id }) => !puzzle || !(id in t.terrains))}
      chosen={brush}
      onChoose={(chosen) => chooseLessonBrush(app, chosen)}
    />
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
