import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { idsOf } from '../../core/options.ts';
import { questionHolds } from '../../store/learn/ready-lessons.ts';
import type { Playback, ReadyLessonId } from '../../store/learn/state.ts';
import { openReadyLesson } from '../../store/mazes/by-name.ts';
import { Button } from '../kit/button.tsx';
import { Card, Fold } from '../kit/card.tsx';
import { useApp, useWords, useStore } from '../use-store.ts';

/** The list of ready lessons, and the question of the one that is open. */
export function ReadyLessons(): VNode {
  const t = useWords();
  const app = useApp();
  const { readyLessons } = t;
  const ready = useStore(({ lesson }) => lesson.ready);
  return (
    <>
      <Fold key={ready} title={t.teaching.readyLessons}>
        <div class="ready-lessons">
          {idsOf(readyLessons).map((id) => (
            <Button
              key={id}
              label={readyLessons[id].title}
              look="quiet"
              pressed={id === ready}
              onClick={() => openReadyLesson(app, id)}
            />
          ))}
        </div>
      </Fold>
      {ready && <Question key={ready} id={ready} />}
    </>
  );
}

function useQuestionHolds(): boolean {
  const lesson = useStore((state) => state.lesson);
  const maze = useStore(({ current }) => current?.maze);
  return useMemo(() => maze !== undefined && questionHolds(lesson, maze), [lesson, maze]);
}

function Question({ id }: { id: ReadyLessonId }): VNode {
  const t = useWords();
  const app = useApp();
  const { title, question, answer } = t.readyLessons[id];
  const [answered, setAnswered] = useState(false);
  if (!useQuestionHolds())
    return <Button label={t.teaching.backToQuestion} onClick={() => openReadyLesson(app, id)} />;
  return (
    <Card title={title}>
      <div class="stack">
        <p>{question}</p>
        <Button
          label={t.teaching.answer}
          expanded={answered}
          onClick={() => setAnswered(!answered)}
        />
        {answered && <p role="status">{answer}</p>}
      </div>
    </Card>
  );
}

/** On a narrow screen, where its card is out of sight, the question stands under the maze until the lesson moves. */
export function OpeningQuestion({ playback: { position } }: { playback: Playback }): VNode | null {
  const { readyLessons } = useWords();
  const ready = useStore(({ lesson }) => lesson.ready);
  const opened = useMemo(() => position, [ready]);
  const holds = useQuestionHolds();
  if (!ready || !holds || position !== opened) return null;
  return (
    <p class="asks" aria-hidden="true">
      {readyLessons[ready].question}
    </p>
  );
}
