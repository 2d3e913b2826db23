import type { VNode } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { idsOf } from '../../core/options.ts';
import type { Playback } from '../../store/learn/state.ts';
import { openScene } from '../../store/mazes/by-name.ts';
import { Button } from '../kit/button.tsx';
import { Card, Fold } from '../kit/card.tsx';
import { useApp, useWords, useStore } from '../use-store.ts';

/** The list of ready lessons, and the question of the one that is open. */
export function Scenes(): VNode {
  const t = useWords();
  const app = useApp();
  const { scenes } = t;
  const scene = useStore(({ lesson }) => lesson.scene);
  return (
    <>
      <Fold key={scene} title={t.teaching.scenes}>
        <div class="scenes">
          {idsOf(scenes).map((id) => (
            <Button
              key={id}
              label={scenes[id].title}
              look="quiet"
              pressed={id === scene}
              onClick={() => openScene(app, id)}
            />
          ))}
        </div>
      </Fold>
      {scene && <Question key={scenes[scene].title} {...scenes[scene]} />}
    </>
  );
}

function Question({
  title,
  question,
  answer,
}: Readonly<Record<'title' | 'question' | 'answer', string>>): VNode {
  const t = useWords();
  const [answered, setAnswered] = useState(false);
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
export function SceneQuestion({ playback: { position } }: { playback: Playback }): VNode | null {
  const { scenes } = useWords();
  const scene = useStore(({ lesson }) => lesson.scene);
  const opened = useMemo(() => position, [scene]);
  if (!scene || position !== opened) return null;
  return (
    <p class="asks" aria-hidden="true">
      {scenes[scene].question}
    </p>
  );
}
