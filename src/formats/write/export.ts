import type { GridPlan } from '../../core/grid/grid.ts';
import type { Maze } from '../../core/maze.ts';
import { choice, idsOf, readOption } from '../../core/options.ts';
import { graphChunks } from './graph.ts';
import type { PictureOptions } from './picture/options.ts';
import { textLines, type TextStyle } from './text.ts';

const CHUNK_LENGTH = 1 << 16;

/** A file in pieces, which may be made only as they are asked for. */
export type Chunks = Iterable<string | Uint8Array>;

export interface ExportOptions extends PictureOptions {
  /** A format's id. Defaults to `ascii`. */
  readonly format?: FormatId | (string & {});
}

/** One row of the table of formats. */
export interface Format {
  readonly extension: string;
  readonly mediaType: string;
  /** `text` needs square cells without weave, and only a `picture` takes walls and colours. */
  readonly kind: 'text' | 'data' | 'picture';
  /** True where the file is bytes that are not text. */
  readonly binary?: boolean;
  /** Refuses, by its size alone, a maze that `write` would refuse. */
  checkFit?(plan: GridPlan, options: PictureOptions): Promise<void>;
  write(maze: Maze, options: ExportOptions): Chunks | Promise<Chunks>;
}

function text(style: TextStyle): Format {
  return {
    extension: 'txt',
    mediaType: 'text/plain;charset=utf-8',
    kind: 'text',
    write: (maze, options) => gathered(textLines(maze, { ...options, style })),
  };
}

const table = {
  ascii: text('ascii'),
  tiles: text('tiles'),
  block: text('block'),
  box: text('box'),
  double: text('double'),
  json: {
    extension: 'json',
    mediaType: 'application/json',
    kind: 'data',
    write: async (maze) => [(await import('../maze/file.ts')).toJson(maze)],
  },
  graph: {
    extension: 'graph.json',
    mediaType: 'application/json',
    kind: 'data',
    write: (maze, { path }) => graphChunks(maze, path),
  },
  svg: {
    extension: 'svg',
    mediaType: 'image/svg+xml',
    kind: 'picture',
    checkFit: async (plan) => (await import('./picture/svg.ts')).checkFit(plan),
    write: async (maze, options) => [(await import('./picture/svg.ts')).toSvg(maze, options)],
  },
  png: {
    extension: 'png',
    mediaType: 'image/png',
    kind: 'picture',
    binary: true,
    checkFit: async (plan, options) => (await import('./picture/png.ts')).checkFit(plan, options),
    write: async (maze, options) => [(await import('./picture/png.ts')).toPng(maze, options)],
  },
  pdf: {
    extension: 'pdf',
    mediaType: 'application/pdf',
    kind: 'picture',
    binary: true,
    checkFit: async (plan, options) => (await import('./picture/sheet.ts')).checkFit(plan, options),
    write: async (maze, options) => [(await import('./picture/pdf.ts')).toPdf(maze, options)],
  },
} satisfies Record<string, Format>;

export type FormatId = keyof typeof table;

/** Every format that Clew writes, by id. The first is the default. */
export const formats: Readonly<Record<FormatId, Format>> = table;

export const formatOption = choice<FormatId>(idsOf(formats));

/** The format that a file's name asks for, if any: the first with the longest matching extension. */
export function formatOfName(name: string): FormatId | undefined {
  return idsOf(formats)
    .filter((id) => name.toLowerCase().endsWith(`.${formats[id].extension}`))
    .sort((one, other) => formats[other].extension.length - formats[one].extension.length)[0];
}

/**
 * Writes a maze in any format, loading the code for it on demand.
 * @throws InputError, here or at the first chunk, where the format cannot show this maze.
 */
export async function exportMaze(maze: Maze, options: ExportOptions = {}): Promise<Chunks> {
  return formats[readOption('format', formatOption, options.format)].write(maze, options);
}

/** Joins short lines into chunks that are worth a write. */
function* gathered(lines: Iterable<string>): Generator<string> {
  let chunk = '';
  for (const line of lines) {
    chunk += line;
    if (chunk.length < CHUNK_LENGTH) continue;
    yield chunk;
    chunk = '';
  }
  if (chunk) yield chunk;
}
