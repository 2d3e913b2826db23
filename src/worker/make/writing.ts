import { shortestPath } from '../../core/distances.ts';
import {
  exportMaze,
  formats,
  type ExportOptions,
  type Format,
  type FormatId,
} from '../../formats/write/export.ts';
import { decodeMaze, type MazeData } from '../../formats/maze/codec.ts';

export interface ExportOrder extends Omit<ExportOptions, 'path' | 'reached'> {
  readonly format: FormatId;
  readonly solution: boolean;
}

export interface Written {
  readonly file: File;
  /** True where it shows the way through the maze that it was made from. */
  readonly solved: boolean;
}

export async function write(data: MazeData, name: string, order: ExportOrder): Promise<Written> {
  const maze = decodeMaze(data);
  const { extension, mediaType } = formats[order.format];
  // A maze file holds no path.
  const path = order.solution && order.format !== 'json' ? shortestPath(maze) : undefined;
  const chunks = [...(await exportMaze(maze, { ...order, path }))] as BlobPart[];
  const file = new File(chunks, `${name}${path ? '-solution' : ''}.${extension}`, {
    type: mediaType,
  });
  return { file, solved: Boolean(path) };
}

/** A picture as an SVG, which a page can show. What its own format would refuse is refused here too. */
export async function preview(
  data: MazeData,
  order: ExportOrder,
): Promise<{ sheets: File[]; solved: boolean }> {
  const format: Format = formats[order.format];
  await format.checkFit?.(decodeMaze(data).grid.plan, order);
  const { file, solved } = await write(data, 'preview', { ...order, format: 'svg' });
  return { sheets: [file], solved };
}
