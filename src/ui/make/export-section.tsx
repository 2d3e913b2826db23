import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import type { FormatId } from '../../formats/write/export.ts';
import { pictureOptions, readPictureOptions } from '../../formats/write/picture/options.ts';
import { papers } from '../../formats/write/picture/paper.ts';
import { textRefusal } from '../../formats/write/tile-rows.ts';
import type { App } from '../../store/app.ts';
import { changeEditor } from '../../store/make/editor.ts';
import { exportMaze, type ExportOrder } from '../../store/make/exporting.ts';
import { modeIf } from '../../store/mode.ts';
import { Button } from '../kit/button.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Slider, Toggle } from '../kit/fields.tsx';
import { useApp, useStore } from '../use-store.ts';
import { PreviewPicture } from './preview.tsx';

// Named here, since the table of formats would bring every writer's code into the page.
const PICTURES = { svg: { title: 'SVG' }, png: { title: 'PNG' }, pdf: { title: 'PDF' } };
const TEXTS = {
  ascii: { title: 'ASCII' },
  tiles: { title: 'Tiles' },
  block: { title: 'Block' },
  box: { title: 'Box' },
  double: { title: 'Double' },
};
const DATA = { json: { title: 'Clew file' }, graph: { title: 'Graph' } };
const FORMATS: Record<FormatId, { title: string }> = { ...PICTURES, ...TEXTS, ...DATA };

const COLOURS = { wall: 'Walls', paper: 'Paper', thread: 'Thread' };

function change(app: App, changes: Partial<ExportOrder>): void {
  changeEditor(app, { exporting: { ...app.getState().editor.exporting, ...changes } });
}

export function ExportSection({ maze }: { maze: Maze }): VNode {
  const app = useApp();
  const exporting = useStore(({ editor }) => editor.exporting);
  const pathless = useStore(({ mode }) => modeIf('make', mode)?.inspection?.moves === null);
  const { format, solution } = exporting;
  const noSolution =
    (format === 'json' && 'A Clew file holds the maze exactly, and no solution.') ||
    (pathless && 'This maze has no path, so no solution to show.');
  const refusal = textRefusal(maze);
  const choosing = { chosen: format, onChoose: (id: FormatId) => change(app, { format: id }) };
  const texts = choicesOf(TEXTS).map((choice) => ({ ...choice, refusal }));
  return (
    <div class="card stack">
      <Choices label="Picture" choices={choicesOf(PICTURES)} {...choosing} />
      <Choices label="Text" choices={texts} {...choosing} />
      {refusal && <p class="muted small">Not for this maze: {refusal}.</p>}
      <Choices label="Data" choices={choicesOf(DATA)} {...choosing} />
      {format in PICTURES && <PictureSettings order={exporting} />}
      {noSolution ? (
        <p class="muted small">{noSolution}</p>
      ) : (
        <Toggle
          label="With the solution"
          on={solution}
          onChange={(on) => change(app, { solution: on })}
        />
      )}
      <Button
        look="primary"
        label={`Download ${FORMATS[format].title}`}
        disabled={format in TEXTS && refusal !== undefined}
        onClick={() => exportMaze(app)}
      />
    </div>
  );
}

function PictureSettings({ order }: { order: ExportOrder }): VNode {
  const app = useApp();
  const { least, most, initial } = pictureOptions.thickness;
  const { theme } = readPictureOptions({ paperColour: order.paperColour });
  return (
    <>
      <Slider
        label="Wall thickness"
        value={Number(order.thickness ?? initial)}
        least={least}
        most={most}
        onCommit={(thickness) => change(app, { thickness })}
      />
      <div role="group" aria-label="Colours" class="colours">
        {(['wall', 'paper', 'thread'] as const).map((part) => (
          <label key={part}>
            <input
              type="color"
              value={order[`${part}Colour`] ?? theme[part]}
              onInput={({ currentTarget }) =>
                change(app, { [`${part}Colour`]: currentTarget.value })
              }
            />
            {COLOURS[part]}
          </label>
        ))}
      </div>
      {order.format === 'pdf' && (
        <Choices
          label="Sheet"
          segmented
          choices={choicesOf(papers)}
          chosen={order.paper ?? pictureOptions.paper.initial}
          onChoose={(paper) => change(app, { paper })}
        />
      )}
    </>
  );
}

export function ExportPreview(): VNode {
  return <PreviewPicture label="Preview of the picture" />;
}
