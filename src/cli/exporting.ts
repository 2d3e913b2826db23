import { extname } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { idsOf, readOption } from '../core/options.ts';
import {
  exportMaze,
  formatOfName,
  formatOption,
  formats,
  type ExportOptions,
  type Chunks,
  type FormatId,
} from '../formats/write/export.ts';
import {
  pictureOptions,
  readPictureOptions,
  type PictureOptions,
} from '../formats/write/picture/options.ts';
import type { TextStyle } from '../formats/write/text.ts';
import { textRefusal } from '../formats/write/tile-rows.ts';
import { say } from '../messages/phrase.ts';
import { painter } from './colour.ts';
import type { Section } from './command.ts';
import { flagRows, flagsOf, rangeOf, unlisted, type Arguments, type Flags } from './flags.ts';
import { tell, type Io } from './io.ts';
import { openOutput, outputFlags } from './output.ts';

const FOREIGN_NAME = /\.(jpe?g|gif|webp|bmp|tiff?|eps|docx?)$/i;

const pictureFlags: Flags = {
  ...flagsOf({ thickness: pictureOptions.thickness, paper: pictureOptions.paper }),
  'cell-pixels': {
    value: rangeOf(pictureOptions.cellPixels),
    summary: say.options.cellPixels.summary(),
  },
  'wall-colour': { value: 'COLOUR', summary: say.flags.wallColour() },
  'paper-colour': { value: 'COLOUR', summary: say.flags.paperColour() },
  'thread-colour': { value: 'COLOUR', summary: say.flags.threadColour() },
};

export const exportFlags: Flags = {
  format: {
    value: 'NAME',
    summary: say.flags.format(formatOption.choices.join(', ')),
  },
  ...outputFlags,
  ...unlisted(pictureFlags),
};

export const exportSections: readonly Section[] = [
  {
    title: say.usage.formats(),
    rows: idsOf(formats).map((id) => [
      id,
      say.usage.format(say.formats[id](), formats[id].extension),
    ]),
  },
  { title: say.usage.pictureFlags(), rows: flagRows(pictureFlags) },
];

export type Export = (maze: Maze, marks: Pick<ExportOptions, 'path' | 'reached'>) => Promise<void>;

/** Checks the export flags at once, and gives the function that writes a maze as they ask. */
export function prepareExport(args: Arguments, io: Io): Export {
  const { values } = args;
  const format = chosenFormat(args);
  const { kind, binary } = formats[format];
  const picture: PictureOptions = {
    thickness: values.thickness,
    paper: values.paper,
    cellPixels: values['cell-pixels'],
    wallColour: values['wall-colour'],
    paperColour: values['paper-colour'],
    threadColour: values['thread-colour'],
  };
  readPictureOptions(picture);
  const idle = kind !== 'picture' && styleFlagIn(args);
  if (idle) tell(io, say.shell.idleFlag(idle, format));
  const output = openOutput(args, io, { binary });

  return async (maze, marks) => {
    const reason = kind === 'text' && textRefusal(maze);
    if (reason) {
      const others = formatOption.choices.filter((id) => formats[id].kind !== 'text');
      throw new InputError(say.shell.otherFormat(reason, others.join(', ')));
    }
    if (format === 'json' && marks.path) tell(io, say.shell.noPathInFile());
    // The signs of other puzzles give them away.
    if (kind === 'text' && !output.isTerminal && maze.puzzle?.rules === 'ice') {
      tell(io, say.shell.textHasNoRules(maze.puzzle.rules));
    }
    if (kind === 'text' && maze.costs) tell(io, say.shell.textHasNoTerrain());
    const chunks = await exportMaze(maze, { format, ...picture, ...marks });
    const coloured = kind === 'text' && output.isTerminal;
    await output.write(
      coloured ? painted(chunks, painter(io, format as TextStyle, maze.puzzle?.rules)) : chunks,
    );
  };
}

export function chosenFormat({ values }: Arguments): FormatId {
  return readOption('format', formatOption, values.format ?? impliedFormat(values.out));
}

/** The first of the flags given that says how Clew's drawing of a maze looks. */
export function styleFlagIn({ values }: Arguments): string | undefined {
  return Object.keys(pictureFlags).find((name) => name in values);
}

/** Text under the name of a picture or a document would pass for a broken file. */
function impliedFormat(file = ''): FormatId | undefined {
  if (!FOREIGN_NAME.test(file)) return formatOfName(file);
  throw new InputError(say.shell.foreignFile(extname(file), formatOption.choices.join(', ')));
}

function* painted(chunks: Chunks, paint: (text: string) => string): Chunks {
  for (const chunk of chunks) yield paint(chunk as string);
}
