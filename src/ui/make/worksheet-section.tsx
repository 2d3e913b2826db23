import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { inWords } from '../../messages/phrase.ts';
import { worksheetOptions, type WorksheetOptions } from '../../print/options.ts';
import type { App } from '../../store/app.ts';
import { changeEditor } from '../../store/make/editor.ts';
import { refreshPreview } from '../../store/make/preview.ts';
import { modeIf } from '../../store/mode.ts';
import { Button } from '../kit/button.tsx';
import { Choices, choicesOf, Select } from '../kit/choices.tsx';
import { Toggle } from '../kit/fields.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { PreviewPicture } from './preview.tsx';

function change(app: App, changes: WorksheetOptions): void {
  changeEditor(app, { worksheet: { ...app.getState().editor.worksheet, ...changes } });
}

export function WorksheetSection({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const worksheet = useStore(({ editor }) => editor.worksheet);
  const { count, level, perPage, paper } = worksheetOptions;
  const levels = choicesOf({ recipe: t.printing.likeThis, ...t.levels, rising: t.printing.rising });
  const counts = ['', ...perPage.choices].map((id) => ({ id, title: id || t.printing.auto }));
  return (
    <div class="card stack">
      <label class="field">
        <span>{t.printing.title}</span>
        <input
          type="text"
          dir="auto"
          placeholder={t.worksheet.title(count.initial)}
          value={worksheet.title ?? ''}
          onInput={({ currentTarget }) => change(app, { title: currentTarget.value })}
        />
      </label>
      {maze.recipe ? (
        <div class="pair">
          <label class="field">
            <span>{t.options.count.title}</span>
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
            label={t.options.level.title}
            choices={levels}
            chosen={worksheet.level ?? level.initial}
            onChoose={(id) => change(app, { level: id })}
          />
        </div>
      ) : (
        <p class="muted small">{t.printing.alone}</p>
      )}
      <Choices
        label={t.options.perPage.title}
        choices={counts}
        chosen={String(worksheet.perPage ?? '')}
        onChoose={(id) => change(app, { perPage: id })}
      />
      <Choices
        label={t.options.paper.title}
        choices={choicesOf(t.papers)}
        chosen={worksheet.paper ?? paper.initial}
        onChoose={(id) => change(app, { paper: id })}
      />
      <Toggle
        label={t.printing.answers}
        on={worksheet.answers ?? true}
        onChange={(answers) => change(app, { answers })}
      />
    </div>
  );
}

export function WorksheetPreview(): VNode {
  const t = useWords();
  const app = useApp();
  const preview = useStore(({ mode }) => modeIf('make', mode)?.preview);
  const { page = 0, pages = 1, notes = [] } = preview ?? {};
  const turnTo = (wanted: number): void => refreshPreview(app, wanted);
  return (
    <>
      <PreviewPicture label={t.printing.preview(page + 1)} />
      <div class="pager">
        <Button
          label={t.printing.previous}
          icon="back"
          bare="always"
          disabled={page === 0}
          onClick={() => turnTo(page - 1)}
        />
        <p role="status" aria-label={t.printing.pages}>
          {preview?.file && t.printing.page(page + 1, pages)}
          {notes.map((note) => (
            <span key={note.code} class="muted small">
              {t.text.sentence(inWords(t, note))}
            </span>
          ))}
        </p>
        <Button
          label={t.printing.next}
          icon="forward"
          bare="always"
          disabled={page === pages - 1}
          onClick={() => turnTo(page + 1)}
        />
      </div>
    </>
  );
}
