import type { VNode } from 'preact';
import { useId, useState } from 'preact/hooks';
import type { Maze } from '../../core/maze.ts';
import { toText } from '../../formats/write/text.ts';
import { textRefusal } from '../../formats/write/tile-rows.ts';
import { grouped } from '../../messages/numbers.ts';
import { inWords } from '../../messages/phrase.ts';
import { giveAnswer, LONGEST_SHOWN, typeAnswer } from '../../store/learn/answer.ts';
import { answerOf } from '../../store/learn/kept-answer.ts';
import { exportMaze } from '../../store/make/exporting.ts';
import { Button, FileButton, IconButton } from '../kit/button.tsx';
import { Card } from '../kit/card.tsx';
import { usePageFlag } from '../kit/page-flag.ts';
import { useApp, useWords, useStore } from '../use-store.ts';
import { VerdictCard } from './verdict.tsx';

/** The text of a larger maze is written in the worker, and so only to a file. */
const MOST_COPIED_CELLS = 1024 * 1024;

/** Hands the maze to a student's program, and takes what that printed. */
export function Check({ maze }: { maze: Maze }): VNode {
  const { answering } = useWords();
  usePageFlag('data-checking');
  return (
    <>
      <Card title={answering.title}>
        <div class="stack check">
          <Input maze={maze} />
          <Output />
        </div>
      </Card>
      <VerdictCard />
    </>
  );
}

function Input({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const { answering } = t;
  const app = useApp();
  const [copy, setCopy] = useState<{ of: Maze; done: boolean }>();
  const copyMaze = async (): Promise<void> => {
    setCopy({ of: maze, done: await app.platform.device.copy(toText(maze, { style: 'tiles' })) });
  };
  const refusal = textRefusal(maze);
  if (refusal) return <p class="muted small">{answering.noText(inWords(t, refusal))}</p>;
  return (
    <div class="field">
      <span aria-live="polite">
        {answering[copy?.of !== maze ? 'give' : copy.done ? 'copied' : 'notCopied']}
      </span>
      <div class="button-row" title={answering.tiles}>
        {maze.grid.size <= MOST_COPIED_CELLS && (
          <Button label={answering.copy} onClick={copyMaze} />
        )}
        <Button
          label={answering.download}
          onClick={() => exportMaze(app, { format: 'tiles', solution: false })}
        />
      </div>
      {maze.costs && <p class="muted small">{answering.costs(maze.grid.plan.solid === true)}</p>}
    </div>
  );
}

function Output(): VNode {
  const { answering } = useWords();
  const app = useApp();
  const source = useStore(answerOf);
  const id = useId();
  const takeLong = (event: ClipboardEvent): void => {
    const text = event.clipboardData?.getData('text/plain') ?? '';
    if (text.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    void giveAnswer(app, text);
  };
  return (
    <div class="field">
      <div class="heading">
        <div class="field">
          <label for={id}>{answering.printed}</label>
        </div>
        <FileButton
          label={answering.choose}
          look="quiet"
          onFile={(file) => giveAnswer(app, file)}
        />
        {source && (
          <IconButton
            label={answering.clear}
            icon="bin"
            look="quiet"
            onClick={() => giveAnswer(app, '')}
          />
        )}
      </div>
      {typeof source === 'string' ? (
        <textarea
          id={id}
          rows={4}
          wrap={source.trim().includes('\n') ? 'off' : 'soft'}
          placeholder={answering.kinds}
          autocapitalize="off"
          autocorrect="off"
          spellcheck={false}
          value={source}
          onPaste={takeLong}
          onInput={({ currentTarget, inputType }) => {
            typeAnswer(app, currentTarget.value);
            // A phone's keyboard would cover the verdict.
            const isPasted = inputType === 'insertFromPaste';
            if (isPasted && matchMedia('(pointer: coarse)').matches) currentTarget.blur();
          }}
        />
      ) : (
        <output id={id}>
          {answering.large(
            source.name || answering.pasted,
            grouped(Math.round(source.size / 1000)),
          )}
        </output>
      )}
    </div>
  );
}
