import { extname } from 'node:path';
import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { idsOf, readOption } from '../core/options.ts';
import { planOf, type Recipe } from '../core/recipe.ts';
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
import { cellsRefusal, textRefusal } from '../formats/write/tile-rows.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import { painter } from './colour.ts';
import type { Section } from './command.ts';
import { flagRows, flagsOf, rangeOf, unlisted, type Arguments, type Flags } from './flags.ts';
import { tell, type Io } from './io.ts';
import { openOutput, outputFlags } from './output.ts';

/** An ending that names a kind of file, unlike that of `maze.1` or of a name from `mktemp`. */
const EXTENSION = /^\.(?!\d+$)[a-z\d]{1,5}$/i;
const PLAIN_TEXT = /^\.(text|asc|ascii|md|maze|map|lay|dat|in|out|log|tmp)$/i;

/** Weave may leave a smaller maze without a bridge, and that is quickly seen by making it. */
const SURELY_WOVEN = 256;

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
  format: { value: 'NAME', summary: say.flags.format(formatOption.choices.join(', ')) },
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
  const format = chosenFormat(args);
  const { kind, binary } = formats[format];
  const picture = pictureOptionsIn(args);
  readPictureOptions(picture);
  const idle = kind !== 'picture' && styleFlagIn(args);
  if (idle) tell(io, say.shell.idleFlag(idle, format));
  const output = openOutput(args, io, { binary });

  return async (maze, marks) => {
    if (kind === 'text') refuseText(textRefusal(maze));
    if (format === 'json' && marks.path) tell(io, say.shell.noPathInFile());
    // The signs of other puzzles give them away.
    if (kind === 'text' && !output.isTerminal && maze.puzzle?.pieces.length === 0) {
      tell(io, say.shell.textHasNoRules(maze.puzzle.rules));
    }
    const chunks = await exportMaze(maze, { format, ...picture, ...marks });
    const coloured = kind === 'text' && output.isTerminal;
    await output.write(
      coloured ? painted(chunks, painter(io, format as TextStyle, maze.puzzle?.rules)) : chunks,
    );
  };
}

/** Refuses a recipe whose maze the chosen format cannot show, before the work of making it. */
export async function checkExportable(recipe: Recipe, args: Arguments): Promise<void> {
  const format = formats[chosenFormat(args)];
  const plan = planOf(recipe);
  await format.checkFit?.(plan, pictureOptionsIn(args));
  if (format.kind !== 'text') return;
  const isRoomy = !recipe.mask && Math.min(plan.columns, plan.rows) >= SURELY_WOVEN;
  refuseText(cellsRefusal(plan.shape, recipe.weave > 0 && isRoomy));
}

function refuseText(reason?: Phrase): void {
  if (!reason) return;
  const others = formatOption.choices.filter((id) => formats[id].kind !== 'text');
  throw new InputError(say.shell.otherFormat(reason, others.join(', ')));
}

function pictureOptionsIn({ values }: Arguments): PictureOptions {
  return {
    thickness: values.thickness,
    paper: values.paper,
    cellPixels: values['cell-pixels'],
    wallColour: values['wall-colour'],
    paperColour: values['paper-colour'],
    threadColour: values['thread-colour'],
  };
}

export function chosenFormat({ values }: Arguments): FormatId {
  return readOption('format', formatOption, values.format ?? impliedFormat(values.out));
}

/** The first of the flags given that says how Clew's drawing of a maze looks. */
export function styleFlagIn({ values }: Arguments): string | undefined {
  return Object.keys(pictureFlags).find((name) => name in values);
}

/** Text under the name of another kind of file would pass for a broken file. */
function impliedFormat(file = ''): FormatId | undefined {
  const [format, ending] = [formatOfName(file), extname(file)];
  if (format || !EXTENSION.test(ending) || PLAIN_TEXT.test(ending)) return format;
  throw new InputError(say.shell.foreignFile(ending, formatOption.choices.join(', ')));
}

function* painted(chunks: Chunks, paint: (text: string) => string): Chunks {
  for (const chunk of chunks) yield paint(chunk as string);
}
