import type { Maze } from '../core/maze.ts';
import type { PictureOptions } from '../formats/picture.ts';

/**
 * Draws a maze as a PNG file. The code for it is loaded at the first call.
 * @throws InputError for a bad option, or a maze that needs too many pixels.
 */
export async function toPng(maze: Maze, options?: PictureOptions): Promise<Uint8Array> {
  return (await import('../formats/pictures/png.ts')).toPng(maze, options);
}

/**
 * Draws a maze as a one-page vector PDF. The code for it is loaded at the first call.
 * @throws InputError for a bad option, or a maze too dense for the sheet.
 */
export async function toPdf(maze: Maze, options?: PictureOptions): Promise<Uint8Array> {
  return (await import('../formats/pictures/pdf.ts')).toPdf(maze, options);
}
