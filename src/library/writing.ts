import type { Maze } from '../core/maze.ts';
import * as graph from '../formats/write/graph.ts';
import * as mazeFile from '../formats/maze/file.ts';
import type { PictureOptions } from '../formats/write/picture/options.ts';
import * as svg from '../formats/write/picture/svg.ts';
import * as text from '../formats/write/text.ts';
import { say } from '../messages/phrase.ts';
import { checkCells, checkMaze, checkNames, checkWalkable, checkSettings } from './arguments.ts';

const PICTURE_SETTINGS: (keyof PictureOptions)[] = [
  'thickness',
  'wallColour',
  'paperColour',
  'threadColour',
  'cellPixels',
  'paper',
];

/**
 * Draws a maze as lines of text, each ending in a newline.
 * @throws InputError for a bad option, or unless the cells are square and free of crossings.
 */
export function toText(maze: Maze, options: text.TextOptions = {}): string {
  return text.toText(maze, checked(maze, options, ['style']));
}

/** Lists the cells and passages of a maze of any shape, and a path if one is given. */
export function toGraph(maze: Maze, path?: readonly number[] | null): graph.Graph {
  checkMaze(maze);
  checkWalkable(maze, path);
  return graph.toGraph(maze, path);
}

/** Clew's maze file, which holds any maze exactly. `parseMaze` reads it back. */
export function toJson(maze: Maze): string {
  checkMaze(maze);
  return mazeFile.toJson(maze);
}

/**
 * Draws a maze as an SVG document.
 * @throws InputError for a bad option, or a maze too large for the format.
 */
export function toSvg(maze: Maze, options: PictureOptions = {}): string {
  return svg.toSvg(maze, checked(maze, options, PICTURE_SETTINGS));
}

/**
 * Draws a maze as a PNG file. The code for it is loaded at the first call.
 * @throws InputError for a bad option, or a maze that needs too many pixels.
 */
export async function toPng(
  maze: Maze,
  options: PictureOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const png = await import('../formats/write/picture/png.ts');
  return png.toPng(maze, checked(maze, options, PICTURE_SETTINGS));
}

/**
 * Draws a maze as a one-page vector PDF. The code for it is loaded at the first call.
 * @throws InputError for a bad option, or a maze too dense for the sheet.
 */
export async function toPdf(
  maze: Maze,
  options: PictureOptions = {},
): Promise<Uint8Array<ArrayBuffer>> {
  const pdf = await import('../formats/write/picture/pdf.ts');
  return pdf.toPdf(maze, checked(maze, options, PICTURE_SETTINGS));
}

function checked<Options extends Pick<PictureOptions, 'path' | 'reached'>>(
  maze: Maze,
  options: Options,
  settingNames: readonly string[],
): Options {
  checkMaze(maze);
  checkNames(say.libraryFiles.drawingOptions(), options, [...settingNames, 'path', 'reached']);
  const { path, reached, ...settings } = options;
  checkSettings(settings);
  checkWalkable(maze, path);
  if (!reached) return options;
  // An iterator gives its cells only once.
  const cells = reached[Symbol.iterator] ? [...reached] : (reached as number[]);
  checkCells(maze, 'reached', cells);
  return { ...options, reached: cells };
}
