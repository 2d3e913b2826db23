import { InputError } from '../core/errors.ts';
import type { Maze } from '../core/maze.ts';
import { recipeNames } from '../core/recipe.ts';
import { freshSeed } from '../fresh-seed.ts';
import { say } from '../messages/phrase.ts';
import type { TextCanvas } from '../print/lettering.ts';
import type { MixedRecipe } from '../print/mix.ts';
import type { WorksheetOptions } from '../print/options.ts';
import { checkMaze, checkNames, checkSettings, checkSwitch } from './arguments.ts';
import { english, inEnglish } from './english.ts';

const SWITCHES = ['book', 'answers', 'branding', 'seeds', 'codes'] as const;
const SETTINGS = [
  'title',
  'subtitle',
  'author',
  'count',
  'perPage',
  'paper',
  'level',
  'thickness',
  'site',
  'fontFamily',
] as const;
const CALLBACKS = ['onNote', 'onProgress', 'createCanvas'] as const;

/** A recipe, in which `shape`, `mask` and `rules` may be lists, and how to print its mazes. */
export interface WorksheetsOptions extends WorksheetOptions, MixedRecipe {
  /** Mazes to print as they are. With a `count`, so many generated ones come first. */
  readonly mazes?: readonly Maze[];
  /** Draws text in scripts other than Latin, Greek and Cyrillic: `(w, h) => new OffscreenCanvas(w, h)`. */
  readonly createCanvas?: (
    width: number,
    height: number,
  ) => { getContext(kind: '2d'): TextCanvas | null };
  /** The CSS font families in which it does so. */
  readonly fontFamily?: string;
  /** Told what was left out, or what a printer may object to, a sentence at a time. */
  readonly onNote?: (note: string) => void;
  /** Told of each page as it is done. To cancel, throw from here. */
  readonly onProgress?: (done: number, total: number) => void;
}

/**
 * Lays out worksheets or a book as a vector PDF. The code for it is loaded at the first call.
 *
 * @example await toWorksheets({ book: true, paper: '6x9', shape: ['square', 'hex'], count: 100 })
 * @example await toWorksheets({ mazes: [parseMaze(text)], perPage: 1 })
 * @throws InputError for a bad option, or mazes too dense for their part of the page.
 */
export async function toWorksheets(
  options: WorksheetsOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  check(options);
  const [
    { splitMix },
    { withUsualLevel },
    { planWorksheet },
    { worksheetPdf },
    { canvasLettering },
  ] = await Promise.all([
    import('../print/mix.ts'),
    import('../print/options.ts'),
    import('../print/plan.ts'),
    import('../print/pdf.ts'),
    import('../print/lettering.ts'),
  ]);
  const { mazes, onNote, onProgress, createCanvas, fontFamily = 'sans-serif', ...rest } = options;
  const series =
    mazes && rest.count === undefined ? {} : splitMix({ ...rest, seed: rest.seed ?? freshSeed() });
  const source = { ...series, given: mazes?.map((maze) => ({ maze })) };
  const worksheet = planWorksheet(english, source, withUsualLevel(rest));
  for (const note of worksheet.notes) onNote?.(inEnglish(note));
  const lettering =
    createCanvas &&
    canvasLettering((width, height) => createCanvas(width, height).getContext('2d')!, fontFamily);
  return worksheetPdf(worksheet, { lettering, onProgress });
}

function check(options: WorksheetsOptions): void {
  const names = [...SETTINGS, ...recipeNames];
  checkNames(say.libraryFiles.printingOptions(), options, [
    ...names,
    ...SWITCHES,
    ...CALLBACKS,
    'mazes',
  ]);
  for (const name of SWITCHES) checkSwitch(name, options[name]);
  for (const name of names) {
    const mixes = name === 'shape' || name === 'mask' || name === 'rules';
    for (const value of mixes ? [options[name]].flat() : [options[name]])
      checkSettings({ [name]: value });
  }
  const { mazes } = options;
  if (mazes === undefined) return;
  if (!Array.isArray(mazes) || mazes.length === 0)
    throw new InputError(say.libraryFiles.notMazes());
  mazes.forEach(checkMaze);
}
