import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Words } from '../../messages/words.ts';
import { questionHolds } from '../../store/learn/ready-lessons.ts';
import type { Playback, ReadyLessonId } from '../../store/learn/state.ts';
import { openReadyLesson } from '../../store/mazes/by-name.ts';
import { Button } from '../kit/button.tsx';
import { choicesOf, Select } from '../kit/choices.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { useApp, useWords, useStore } from '../use-store.ts';

/** The choice of a ready lesson, and the question of the one that is open. */
export function ReadyLessons(): VNode {
  const { readyLessons, teaching } = useWords();
  const app = useApp();
  const ready = useStore(({ lesson }) => lesson.ready);
  usePageFlag('data-ready-lesson', ready !== undefined);
  const asked = useQuestion();
  const [answered, setAnswered] = useState<ReadyLessonId>();
  const shown = asked !== undefined && answered === ready;
  const open = (id: ReadyLessonId): void => {
    setAnswered(undefined);
    void openReadyLesson(app, id);
  };
  const heading = ready ? [] : [{ id: '' as const, title: teaching.readyLessons }];
  return (
    <div class="ready-lessons">
      <div class="picker">
        <Select<ReadyLessonId | ''>
          label={teaching.readyLessons}
          hideLabel
          choices={[...heading, ...choicesOf(readyLessons)]}
          chosen={ready ?? ''}
          onChoose={(id) => id && open(id)}
        />
        {asked && (
          <Button
            label={teaching.answer}
            look="quiet"
            expanded={shown}
            onClick={() => setAnswered(shown ? undefined : ready)}
          />
        )}
      </div>
      {asked && <p>{asked.question}</p>}
      {shown && (
        <p ref={bringIntoSight} role="status" class="muted small">
          {asked.answer}
        </p>
      )}
      {ready && !asked && <Button label={teaching.backToQuestion} onClick={() => open(ready)} />}
    </div>
  );
}

function bringIntoSight(element: Element | null): void {
  element?.scrollIntoView({ block: 'nearest' });
}

/** The words of the ready lesson that is open, while its question holds. */
export function useQuestion(): Words['readyLessons'][ReadyLessonId] | undefined {
  const { readyLessons } = useWords();
  const lesson = useStore((state) => state.lesson);
  const maze = useStore(({ current }) => current?.maze);
  const holds = useMemo(() => maze !== undefined && questionHolds(lesson, maze), [lesson, maze]);
  return holds ? readyLessons[lesson.ready!] : undefined;
}

/** On a narrow screen, where the panel is out of sight, the question stands under the maze until the lesson moves. */
export function OpeningQuestion({ playback: { position } }: { playback: Playback }): VNode | null {
  const ready = useStore(({ lesson }) => lesson.ready);
  const opened = useMemo(() => position, [ready]);
  const asked = useQuestion();
  if (!asked || position !== opened) return null;
  return (
    <p class="asks" aria-hidden="true">
      {asked.question}
    </p>
  );
}
