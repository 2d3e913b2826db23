import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import type { FormatId } from '../../formats/write/export.ts';
import { pictureOptions, readPictureOptions } from '../../formats/write/picture/options.ts';
import { textRefusal } from '../../formats/write/tile-rows.ts';
import { inWords } from '../../messages/phrase.ts';
import type { App } from '../../store/app.ts';
import { changeEditor } from '../../store/make/editor.ts';
import { type ExportOrder } from '../../store/make/exporting.ts';
import { modeIf } from '../../store/mode.ts';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Slider, Toggle } from '../kit/fields.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';

function change(app: App, changes: Partial<ExportOrder>): void {
  changeEditor(app, { exporting: { ...app.getState().editor.exporting, ...changes } });
}

export function ExportSection({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const exporting = useStore(({ editor }) => editor.exporting);
  const pathless = useStore(({ mode }) => modeIf('make', mode)?.inspection?.moves === null);
  const { format, solution } = exporting;
  const noSolution =
    (format === 'json' && t.exporting.exact) || (pathless && t.exporting.noSolution);
  const choosing = { chosen: format, onChoose: (id: FormatId) => change(app, { format: id }) };
  const refusal = textRefusal(maze);
  const texts = choicesOf(t.textFormats).map((choice) => ({ ...choice, refusal }));
  return (
    <div class="card stack">
      <Choices label={t.exporting.picture} choices={choicesOf(t.pictureFormats)} {...choosing} />
      <Choices label={t.exporting.text} choices={texts} {...choosing} />
      {refusal && <p class="muted small">{t.exporting.notForThis(inWords(t, refusal))}</p>}

      <Choices label={t.exporting.data} choices={choicesOf(t.dataFormats)} {...choosing} />
      {format in t.pictureFormats && <PictureSettings order={exporting} />}
      {noSolution ? (
        <p class="muted small">{noSolution}</p>
      ) : (
        <Toggle
          label={t.exporting.solution}
          on={solution}
          onChange={(on) => change(app, { solution: on })}
        />
      )}
    </div>
  );
}

function PictureSettings({ order }: { order: ExportOrder }): VNode {
  const t = useWords();
  const app = useApp();
  const { least, most, initial } = pictureOptions.thickness;
  const { theme } = readPictureOptions({ paperColour: order.paperColour });
  return (
    <>
      <Slider
        label={t.options.thickness.title}
        value={Number(order.thickness ?? initial)}
        least={least}
        most={most}
        onCommit={(thickness) => change(app, { thickness })}
      />
      <div role="group" aria-label={t.exporting.colours} class="colours">
        {(['wall', 'paper', 'thread'] as const).map((part) => (
          <label key={part}>
            <input
              type="color"
              value={order[`${part}Colour`] ?? theme[part]}
              onInput={({ currentTarget }) =>
                change(app, { [`${part}Colour`]: currentTarget.value })
              }
            />
            {t.colours[part]}
          </label>
        ))}
      </div>
      {order.format === 'pdf' && (
        <Choices
          label={t.exporting.sheet}
          segmented
          choices={choicesOf(t.papers)}
          chosen={order.paper ?? pictureOptions.paper.initial}
          onChoose={(paper) => change(app, { paper })}
        />
      )}
    </>
  );
}
