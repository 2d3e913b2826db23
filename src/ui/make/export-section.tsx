import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import type { FormatId } from '../../formats/write/export.ts';
import { papers } from '../../formats/write/picture/paper.ts';
import { pictureOptions, readPictureOptions } from '../../formats/write/picture/options.ts';
import { textRefusal } from '../../formats/write/tile-rows.ts';
import { exportFile, previewExport, type ExportOrder } from '../../store/exporting.ts';
import { making } from '../../store/making.ts';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { Slider, Toggle } from '../kit/fields.tsx';
import { DownloadButton } from './download-button.tsx';
import { Preview, usePreview } from './preview.tsx';
import { useMaking } from './use-making.ts';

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
const MOST_PREVIEWED_CELLS = 200 * 200;

function change(changes: Partial<ExportOrder>): void {
  making.setState(({ exporting }) => ({ exporting: { ...exporting, ...changes } }));
}

export function ExportSection({ maze }: { maze: Maze }): VNode {
  const { exporting, inspection } = useMaking();
  const { format, solution } = exporting;
  const noSolution =
    (format === 'json' && 'A Clew file holds the maze exactly, and no solution.') ||
    (inspection?.moves === null && 'This maze has no path, so no solution to show.');
  const refusal = textRefusal(maze);
  const choosing = { chosen: format, onChoose: (id: FormatId) => change({ format: id }) };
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
          onChange={(on) => change({ solution: on })}
        />
      )}
      <DownloadButton
        label={`Download ${FORMATS[format].title}`}
        disabled={format in TEXTS && refusal !== undefined}
        make={() => exportFile(maze)}
      />
    </div>
  );
}

function PictureSettings({ order }: { order: ExportOrder }): VNode {
  const { least, most, initial } = pictureOptions.thickness;
  const { theme } = readPictureOptions({ paperColour: order.paperColour });
  return (
    <>
      <Slider
        label="Wall thickness"
        value={Number(order.thickness ?? initial)}
        least={least}
        most={most}
        onCommit={(thickness) => change({ thickness })}
      />
      <div role="group" aria-label="Colours" class="colours">
        {(['wall', 'paper', 'thread'] as const).map((part) => (
          <label key={part}>
            <input
              type="color"
              value={order[`${part}Colour`] ?? theme[part]}
              onInput={({ currentTarget }) => change({ [`${part}Colour`]: currentTarget.value })}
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
          onChoose={(paper) => change({ paper })}
        />
      )}
    </>
  );
}

export function hasPreview({ grid }: Maze, { format }: ExportOrder): boolean {
  return format in PICTURES && grid.size <= MOST_PREVIEWED_CELLS;
}

export function ExportPreview({ maze }: { maze: Maze }): VNode {
  const { exporting } = useMaking();
  const { result, refusal } = usePreview(() => previewExport(maze), [maze, exporting]);
  return <Preview label="Preview of the picture" picture={result} refusal={refusal} />;
}
