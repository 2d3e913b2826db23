import { Cursor, type Timeline } from '../../core/trace/cursor.ts';
import { themes, type ThemeId } from '../../draw/themes.ts';
import { decodeMaze, type MazeData } from '../../formats/maze/codec.ts';
import { film } from '../../formats/write/film/film.ts';
import { layOut, type Panel } from '../../formats/write/film/sheet.ts';
import { paintStep } from '../../formats/write/film/step-canvas.ts';
import { stepToSvg } from '../../formats/write/film/step-svg.ts';
import { reportProgress } from '../progress.ts';

/** The longer side of a picture, in pixels. */
const SIDES = { png: 2000, gif: 900 };

/** A panel as plain data. Its timeline lacks what playing it from the start brings back. */
export interface PanelData extends Omit<Panel, 'maze' | 'cursor'> {
  readonly maze: MazeData;
  readonly timeline: Omit<Timeline, 'undo' | 'checkpoints'>;
}

export interface PlaybackOrder {
  /** A GIF is of the whole playback, and the others of the step at `position`. */
  readonly format: 'png' | 'svg' | 'gif';
  readonly panels: readonly PanelData[];
  readonly position: number;
  readonly speed: number;
  readonly theme: ThemeId;
}

export async function writePlayback(order: PlaybackOrder, name: string): Promise<{ file: File }> {
  const { format } = order;
  const type = format === 'svg' ? 'image/svg+xml' : `image/${format}`;
  return { file: new File([await contentOf(order)], `${name}.${format}`, { type }) };
}

async function contentOf(order: PlaybackOrder): Promise<BlobPart> {
  const { format, position, speed } = order;
  const theme = themes[order.theme];
  const panels = order.panels.map(panelOf);
  if (format !== 'gif') for (const { cursor } of panels) cursor.seek(position);
  if (format === 'svg') return stepToSvg(panels, theme);

  const sheet = layOut(panels[0].maze.grid.layout, panels.length, SIDES[format]);
  const canvas = new OffscreenCanvas(sheet.width, sheet.height);
  // It lacks only what has to do with the focus on a page.
  const context = canvas.getContext('2d', {
    willReadFrequently: true,
  }) as unknown as CanvasRenderingContext2D;
  if (format === 'gif')
    return film(context, panels, { theme, sheet, speed, onProgress: reportProgress });
  paintStep(context, panels, theme, sheet);
  return canvas.convertToBlob();
}

function panelOf({ maze: data, timeline, ...rest }: PanelData): Panel {
  const maze = decodeMaze(data);
  const undo = new Uint8Array(timeline.trace.steps.length);
  return { ...rest, maze, cursor: new Cursor(maze.grid, { ...timeline, undo, checkpoints: [] }) };
}
