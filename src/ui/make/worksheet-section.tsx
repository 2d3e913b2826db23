import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import type { Maze } from '../../core/maze.ts';
import { papers } from '../../formats/write/picture/paper.ts';
import { worksheetOptions, type WorksheetOptions } from '../../print/options.ts';
import { levels } from '../../game/levels.ts';
import { previewWorksheet, worksheetFile } from '../../store/exporting.ts';
import { making } from '../../store/making.ts';
import { asSentence } from '../../store/messages.ts';
import { Button } from '../kit/button.tsx';
import { Choices, choicesOf, Select } from '../kit/choices.tsx';
import { Toggle } from '../kit/fields.tsx';
import { DownloadButton } from './download-button.tsx';
import { Preview, usePreview } from './preview.tsx';
import { useMaking } from './use-making.ts';

const LEVELS = choicesOf({
  recipe: { title: 'Like this maze' },
  ...levels,
  rising: { title: 'Rising' },
});
const PER_PAGE = ['', ...worksheetOptions.perPage.choices].map((id) => ({
  id,
  title: id || 'Auto',
}));

function change(changes: WorksheetOptions): void {
  making.setState(({ worksheet }) => ({ worksheet: { ...worksheet, ...changes } }));
}

export function WorksheetSection({ maze }: { maze: Maze }): VNode {
  const { worksheet } = useMaking();
  const { count, level, perPage, paper } = worksheetOptions;
  return (
    <div class="card stack">
      <label class="field">
        <span>Title</span>
        <input
          type="text"
          dir="auto"
          placeholder="Mazes"
          value={worksheet.title ?? ''}
          onInput={({ currentTarget }) => change({ title: currentTarget.value })}
        />
      </label>
      {maze.recipe ? (
        <div class="pair">
          <label class="field">
            <span>{count.title}</span>
            <input
              type="number"
              min={count.least}
              max={count.most}
              value={worksheet.count ?? count.initial}
              placeholder={String(count.initial)}
              onInput={({ currentTarget }) => change({ count: currentTarget.value })}
            />
          </label>
          <Select
            label={level.title}
            choices={LEVELS}
            chosen={worksheet.level ?? level.initial}
            onChoose={(id) => change({ level: id })}
          />
        </div>
      ) : (
        <p class="muted small">Your own maze prints alone. For a series, start a new maze.</p>
      )}
      <Choices
        label={perPage.title}
        choices={PER_PAGE}
        chosen={String(worksheet.perPage ?? '')}
        onChoose={(id) => change({ perPage: id })}
      />
      <Choices
        label={paper.title}
        choices={choicesOf(papers)}
        chosen={worksheet.paper ?? paper.initial}
        onChoose={(id) => change({ paper: id })}
      />
      <Toggle
        label="Answer keys"
        on={worksheet.answers ?? true}
        onChange={(answers) => change({ answers })}
      />
      <DownloadButton label="Download the worksheet" make={() => worksheetFile(maze)} />
    </div>
  );
}

export function WorksheetPreview({ maze }: { maze: Maze }): VNode {
  const { worksheet } = useMaking();
  const [wanted, turnTo] = useState(0);
  const { result, refusal } = usePreview(
    () => previewWorksheet(maze, wanted),
    [maze, worksheet, wanted],
  );
  const pages = result?.pages ?? 1;
  const page = Math.min(wanted, pages - 1);
  return (
    <>
      <Preview
        label={`Preview of page ${(result?.page ?? 0) + 1}`}
        picture={result?.picture}
        refusal={refusal}
      />
      <div class="pager">
        <Button
          label="Previous page"
          icon="back"
          bare="always"
          disabled={page === 0}
          onClick={() => turnTo(page - 1)}
        />
        <p role="status" aria-label="Pages">
          {result && `Page ${page + 1} of ${pages}`}
          {result?.notes.map((note) => (
            <span key={note} class="muted small">
              {asSentence(note)}
            </span>
          ))}
        </p>
        <Button
          label="Next page"
          icon="forward"
          bare="always"
          disabled={page === pages - 1}
          onClick={() => turnTo(page + 1)}
        />
      </div>
    </>
  );
}
