// Clew's pictures end in a stamp: the maze that they show, and where it lies in them. Its checksum
// covers all of the file before it, so a picture that has been edited is read by what it shows.
import { strFromU8, strToU8 } from 'fflate';
import type { Maze } from '../../core/maze.ts';
import type { Placement } from '../../draw/placed.ts';
import { checksum } from '../encoding/checksum.ts';
import { packMaze, unpackMaze } from './packed.ts';

export const STAMP_NAME = 'clew-maze';
const SVG_OPENING = `<metadata id="${STAMP_NAME}">`;
const SVG_CLOSING = '</metadata>';
/** The length of a PNG's last chunk, and of what a chunk has besides its body. */
export const BARE_CHUNK = 12;

/** In pixels: no export has a margin or a cell so wide. */
const FARTHEST = 100_000;

export interface Stamp {
  readonly maze: Maze;
  /** In pixels. */
  readonly placement: Placement;
}

/** The text of the stamp that follows some bytes. */
export function stampAfter(drawing: Uint8Array, { maze, placement }: Stamp): string {
  const body = [placement.x, placement.y, placement.scale, packMaze(maze)].join(' ');
  return `${checksum(drawing, strToU8(body))} ${body}`;
}

export function stampedSvg(document: string, stamp: Stamp): string {
  const drawing = document.slice(0, document.lastIndexOf('</svg>'));
  return `${drawing}${SVG_OPENING}${stampAfter(strToU8(drawing), stamp)}${SVG_CLOSING}\n</svg>\n`;
}

export function stampOfSvg(document: string): Stamp | undefined {
  // Git and editors change line ends, and add a byte order mark.
  const text = document.trim().replace(/\r\n?/g, '\n');
  const [start, end] = [text.lastIndexOf(SVG_OPENING), text.lastIndexOf(SVG_CLOSING)];
  if (start < 0 || text.slice(end) !== `${SVG_CLOSING}\n</svg>`) return undefined;
  return readStamp(strToU8(text.slice(0, start)), text.slice(start + SVG_OPENING.length, end));
}

/** The stamp is the last chunk but one: its length, `tEXt`, the name, a zero, the text and a CRC. */
export function stampOfPng(file: Uint8Array): Stamp | undefined {
  const end = file.length - BARE_CHUNK - 4;
  const start = file.lastIndexOf(0, end - 1) + 1;
  const heading = `tEXt${STAMP_NAME}\0`;
  const name = start - heading.length;
  if (name < 4 || strFromU8(file.subarray(name, start), true) !== heading) return undefined;
  return readStamp(file.subarray(0, name - 4), strFromU8(file.subarray(start, end)));
}

function readStamp(drawing: Uint8Array, text: string): Stamp | undefined {
  const [sum, x, y, scale, packed = ''] = text.split(' ', 5);
  if (sum !== checksum(drawing, strToU8(text.slice(sum.length + 1)))) return undefined;
  const placement = { x: Number(x), y: Number(y), scale: Number(scale) };
  const isSane = Object.values(placement).every((value) => value > 0 && value < FARTHEST);
  return isSane ? { maze: unpackMaze(packed), placement } : undefined;
}
