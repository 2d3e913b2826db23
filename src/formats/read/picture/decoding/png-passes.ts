import { decode, type DecodedPng } from 'fast-png';
import { zlibSync } from 'fflate';
import { InputError } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import { concat } from '../../../encoding/concat.ts';
import { inflateExactly } from '../../../encoding/inflate.ts';
import { asDamage } from './header.ts';

/** Enough for a 64-megapixel picture with alpha. */
const MOST_BYTES = 256 * 2 ** 20;
const SIGNATURE_LENGTH = 8;
/** By colour type. */
const CHANNELS = [1, 0, 3, 1, 2, 0, 4];
/** The passes of an interlaced picture, as first column, first row, column step and row step. */
const ADAM7 = [
  [0, 0, 8, 8],
  [4, 0, 8, 8],
  [0, 4, 4, 8],
  [2, 0, 4, 4],
  [0, 2, 2, 4],
  [1, 0, 2, 2],
  [0, 1, 1, 2],
];

/** Pixels that stand at even steps in the whole picture. */
export interface Pass {
  readonly left: number;
  readonly top: number;
  readonly across: number;
  readonly down: number;
  readonly image: DecodedPng;
}

/**
 * Decodes a PNG. fast-png inflates without limit and misplaces interlaced pixels of under 8 bits, so
 * the data is inflated here, to the size that the header states, and handed over a pass at a time.
 */
export function decodePasses(file: Uint8Array, width: number, height: number): Pass[] {
  const chunks = chunksOf(file);
  const header = chunks.get('IHDR')?.[0];
  if (header?.length !== 13) throw asDamage('PNG');
  const bitsPerPixel = header[8] * CHANNELS[header[9]];
  if (!(bitsPerPixel > 0) || (header[9] === 3 && !chunks.has('PLTE'))) throw asDamage('PNG');
  const mostPixels = Math.floor((MOST_BYTES * 8) / bitsPerPixel);
  if (width * height > mostPixels) {
    throw new InputError(say.pictureFiles.tooDeep(width, height, mostPixels));
  }
  const layouts = (header[12] ? ADAM7 : [[0, 0, 1, 1]])
    .map(([left, top, across, down]) => {
      const columns = Math.ceil((width - left) / across);
      const rows = Math.ceil((height - top) / down);
      const length = rows * (1 + Math.ceil((columns * bitsPerPixel) / 8));
      return { left, top, across, down, columns, rows, length };
    })
    .filter(({ columns, rows }) => columns > 0 && rows > 0);

  const packed = concat(chunks.get('IDAT') ?? []);
  const total = layouts.reduce((sum, { length }) => sum + length, 0);
  const raw = inflateExactly(packed.subarray(2, -4), total, 'PNG');
  const stored = zlibSync(raw, { level: 0 });
  // Both end in a checksum of the same bytes.
  if (stored.subarray(-4).join() !== packed.subarray(-4).join()) throw asDamage('PNG');

  let offset = 0;
  return layouts.map(({ columns, rows, length, ...place }) => {
    const data =
      length === total ? stored : zlibSync(raw.subarray(offset, offset + length), { level: 0 });
    offset += length;
    const passHeader = concat([
      uint32(columns),
      uint32(rows),
      header.subarray(8, 12),
      new Uint8Array(1),
    ]);
    const colours = ['PLTE', 'tRNS'].flatMap(
      (type) =>
        chunks
          .get(type)
          ?.slice(0, 1)
          .flatMap((body) => chunk(type, body)) ?? [],
    );
    const parts = [
      ...chunk('IHDR', passHeader),
      ...colours,
      ...chunk('IDAT', data),
      ...chunk('IEND', new Uint8Array()),
    ];
    try {
      return { ...place, image: decode(concat([file.subarray(0, SIGNATURE_LENGTH), ...parts])) };
    } catch {
      throw asDamage('PNG');
    }
  });
}

/** The bodies of a file's chunks, by type. */
function chunksOf(file: Uint8Array): Map<string, Uint8Array[]> {
  const chunks = new Map<string, Uint8Array[]>();
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  for (let at = SIGNATURE_LENGTH; at + 12 <= file.length && !chunks.has('IEND');) {
    const end = at + 8 + view.getUint32(at);
    const type = String.fromCharCode(...file.subarray(at + 4, at + 8));
    if (!chunks.has(type)) chunks.set(type, []);
    chunks.get(type)!.push(file.subarray(at + 8, end));
    at = end + 4;
  }
  if (!chunks.has('IEND')) throw asDamage('PNG');
  return chunks;
}

/** A chunk in parts. Its CRC is left at 0, since fast-png does not look at it unless asked. */
function chunk(type: string, body: Uint8Array): Uint8Array[] {
  return [uint32(body.length), new TextEncoder().encode(type), body, uint32(0)];
}

function uint32(value: number): Uint8Array {
  return Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
}
