import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { papers } from '../../formats/write/picture/paper.ts';
import { levels } from '../../game/levels.ts';
import { worksheetOptions, type WorksheetOptions } from '../../print/options.ts';
import type { App } from '../../store/app.ts';
import { changeEditor } from '../../store/make/editor.ts';
import { exportWorksheet } from '../../store/make/exporting.ts';
import { refreshPreview } from '../../store/make/preview.ts';
import { asSentence } from '../../store/messages.ts';
import { modeIf } from '../../store/mode.ts';
import { Button } from '../kit/button.tsx';
import { Choices, choicesOf, Select } from '../kit/choices.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useApp, useStore } from '../use-store.ts';
import { PreviewPicture } from './preview.tsx';

const LEVELS = choicesOf({
  recipe: { title: 'Like this maze' },
  ...levels,
  rising: { title: 'Rising' },
});
const PER_PAGE = ['', ...worksheetOptions.perPage.choices].map((id) => ({
  id,
  title: id || 'Auto',
}));

function change(app: App, changes: WorksheetOptions): void {
  changeEditor(app, { worksheet: { ...app.getState().editor.worksheet, ...changes } });
}

export function WorksheetSection({ maze }: { maze: Maze }): VNode {
  const app = useApp();
  const worksheet = useStore(({ editor }) => editor.worksheet);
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
          onInput={({ currentTarget }) => change(app, { title: currentTarget.value })}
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
              onInput={({ currentTarget }) => change(app, { count: currentTarget.value })}
            />
          </label>
          <Select
            label={level.title}
            choices={LEVELS}
            chosen={worksheet.level ?? level.initial}
            onChoose={(id) => change(app, { level: id })}
          />
        </div>
      ) : (
        <p class="muted small">Your own maze prints alone. For a series, start a new maze.</p>
      )}
      <Choices
        label={perPage.title}
        choices={PER_PAGE}
        chosen={String(worksheet.perPage ?? '')}
        onChoose={(id) => change(app, { perPage: id })}
      />
      <Choices
        label={paper.title}
        choices={choicesOf(papers)}
        chosen={worksheet.paper ?? paper.initial}
        onChoose={(id) => change(app, { paper: id })}
      />
      <Toggle
        label="Answer keys"
        on={worksheet.answers ?? true}
        onChange={(answers) => change(app, { answers })}
      />
      <Button label="Download the worksheet" look="primary" onClick={() => exportWorksheet(app)} />
    </div>
  );
}

export function WorksheetPreview(): VNode {
  const app = useApp();
  const preview = useStore(({ mode }) => modeIf('make', mode)?.preview);
  const { page = 0, pages = 1, notes = [] } = preview ?? {};
  const turnTo = (wanted: number): void => refreshPreview(app, wanted);
  return (
    <>
      <PreviewPicture label={`Preview of page ${page + 1}`} />
      <div class="pager">
        <Button
          label="Previous page"
          icon="back"
          bare="always"
          disabled={page === 0}
          onClick={() => turnTo(page - 1)}
        />
        <p role="status" aria-label="Pages">
          {preview?.file && `Page ${page + 1} of ${pages}`}
          {notes.map((note) => (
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
