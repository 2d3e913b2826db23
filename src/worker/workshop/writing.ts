import {
  exportMaze,
  formats,
  type ExportOptions,
  type FormatId,
} from '../../formats/write/export.ts';
import { survey } from '../../editor/edits.ts';
import { unwrap, type Parcel } from '../parcel.ts';

export interface ExportOrder extends Omit<ExportOptions, 'path' | 'reached'> {
  readonly format: FormatId;
  readonly solution: boolean;
}

export async function write(parcel: Parcel, name: string, order: ExportOrder): Promise<File> {
  const maze = unwrap(parcel);
  const { extension, mediaType } = formats[order.format];
  // A maze file holds no path.
  const path = order.solution && order.format !== 'json' ? survey(maze).path : undefined;
  const chunks = [...(await exportMaze(maze, { ...order, path }))] as BlobPart[];
  return new File(chunks, `${name}${path ? '-solution' : ''}.${extension}`, { type: mediaType });
}
