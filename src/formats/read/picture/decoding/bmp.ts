import { decode as decodeBmp } from 'bmp-ts';
import type { Pixels } from '../reading.ts';
import { asDamage } from './header.ts';

const RUN_LENGTH = [1, 2];

export function decode(file: Uint8Array): Pixels {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  // All that bmp-ts asks of a Node Buffer, which a browser lacks.
  const buffer = {
    length: file.length,
    toString: () => 'BM',
    readUInt8: (at: number) => view.getUint8(at),
    readUInt16LE: (at: number) => view.getUint16(at, true),
    readUInt32LE: (at: number) => view.getUint32(at, true),
  };
  const { width, height, data, compression, offset, rawSize } = decodeBmp(buffer as never, {
    toRGBA: true,
  });
  // Of run-length data that is cut off, it would give the part that is there.
  if (RUN_LENGTH.includes(compression!) && offset + rawSize > file.length) throw asDamage('BMP');
  // A picture without alpha comes with 0 for it.
  let alpha = 3;
  while (alpha < data.length && data[alpha] === 0) alpha += 4;
  if (alpha > data.length) for (let at = 3; at < data.length; at += 4) data[at] = 255;
  return { width, height, data };
}
