import { InputError } from '../../../core/errors.ts';
import { clamp } from '../../../core/grid/geometry.ts';
import type { Grid } from '../../../core/grid/grid.ts';
import type { Layout } from '../../../core/grid/layout.ts';
import { percent, readOption, type NumberOption } from '../../../core/options.ts';
import { channelsOf } from '../../../draw/channels.ts';
import { figureBox } from '../../../draw/figure.ts';
import { themes, type Look, type Theme } from '../../../draw/themes.ts';
import { say, type Phrase } from '../../../messages/phrase.ts';
import { difference, readColour } from './colour.ts';
import { corridorOf } from './density.ts';
import { readPaper, type Paper } from './paper-size.ts';
import { paperOption, sizeOf } from './paper.ts';

/** How a picture looks. Values are read as people type them, and a blank one means the default. */
export interface PictureOptions {
  /** The cells of a solution, start first, to draw as a thread. */
  readonly path?: readonly number[] | null;
  /** Cells to shade, such as all that can be reached where there is no path. */
  readonly reached?: Iterable<number>;
  /** The thickness of a wall, in percent of a cell: 2 to 60, and 12 by default. */
  readonly thickness?: number | string;
  /** A CSS colour name, `#rgb`, `#rrggbb` or `rgb(r, g, b)`, as are the other colours. */
  readonly wallColour?: string;
  readonly paperColour?: string;
  readonly threadColour?: string;
  /** Pixels a cell in a PNG or SVG: 4 to 200. By default it suits the maze's size. */
  readonly cellPixels?: number | string;
  /** The sheet of a PDF: a name such as `a4`, the default, or a size such as `6x9` or `148x210 mm`. */
  readonly paper?: string;
}

/** The settings of a picture besides its colours, for menus and `--help`. */
export const pictureOptions = {
  thickness: {
    ...percent(12),
    least: 2,
    most: 60,
  },
  cellPixels: {
    least: 4,
    most: 200,
    initial: 48,
  } satisfies NumberOption,
  paper: paperOption,
};

/** Picture options, checked and with their defaults filled in. */
export interface Picture {
  readonly theme: Theme;
  /** As a share of a corridor. */
  readonly thickness: number;
  readonly cellPixels?: number;
  readonly paper: Paper;
}

const FAINTEST = 32;
const USUAL_SIDE = 2400;

/** @throws InputError that names the bad option. */
export function readPictureOptions(options: PictureOptions): Picture {
  const pixels = String(options.cellPixels ?? '').replace(/px\s*$/i, '');
  return {
    theme: readTheme(options),
    thickness: readOption('thickness', pictureOptions.thickness, options.thickness) / 100,
    cellPixels: pixels.trim()
      ? readOption('cell pixels', pictureOptions.cellPixels, pixels)
      : undefined,
    paper: readPaper(options.paper),
  };
}

function readTheme(options: PictureOptions): Theme {
  const paper = readColour(say.writing.paperColour(), options.paperColour) ?? '#ffffff';
  const [red, green, blue] = channelsOf(paper);
  const base = 0.3 * red + 0.6 * green + 0.1 * blue < 110 ? themes.dark : themes.light;
  const shows = (colour: string): boolean =>
    difference(channelsOf(colour), channelsOf(paper)) >= FAINTEST;
  const ink = (name: Phrase, typed: string | undefined, usual: string): string => {
    const colour = readColour(name, typed) ?? (shows(usual) ? usual : base.wall);
    if (!shows(colour)) throw new InputError(say.writing.faintColour(name, colour, paper));
    return colour;
  };
  const wall = ink(say.writing.wallColour(), options.wallColour, base.wall);
  const clashes = difference(channelsOf(wall), channelsOf(base.thread)) < 3 * FAINTEST;
  return {
    ...base,
    paper,
    wall,
    thread: ink(
      say.writing.threadColour(),
      options.threadColour,
      clashes ? base.guide : base.thread,
    ),
    goal: ink(say.writing.goalColour(), undefined, base.goal),
  };
}

/** The look of a maze at a scale, with walls no thinner than `thinnest` on the surface. */
export function lookAt(
  { layout, plan }: Grid,
  { theme, thickness }: Pick<Picture, 'theme' | 'thickness'>,
  scale: number,
  thinnest: number,
): Look {
  return {
    theme: { ...theme, blocky: plan.shape === 'square' },
    wall: Math.max(thickness * corridorOf(layout), thinnest / scale),
  };
}

/** Pixels to one of the maze's units: a whole number, so that square cells come out alike. */
export function pixelScale(layout: Layout, cellPixels?: number): number {
  const { least, initial } = pictureOptions.cellPixels;
  const { width, height } = sizeOf(figureBox(layout));
  const corridor = corridorOf(layout);
  const usual = Math.floor((USUAL_SIDE * corridor) / Math.max(width, height));
  return Math.ceil((cellPixels ?? clamp(usual, least, initial)) / corridor);
}
