import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../../../core/errors.ts';
import { decodePicture } from './decode.ts';
import { sniffPicture } from './header.ts';
import { upright } from './upright.ts';

const fixture = (name) => readFileSync(new URL(`../fixtures/${name}`, import.meta.url));
const NAMES = ['released.png', 'released.svg', 'lines.jpg', 'lines.gif', 'lines.bmp', 'lines.webp'];
const original = await decodePicture(fixture('released.png'));

function edited(name, edit) {
  const file = fixture(name);
  edit(file);
  return file;
}

function jpegOfSize(width, height) {
  return edited('lines.jpg', (file) => {
    const frame = file.indexOf(Buffer.of(0xff, 0xc0));
    file.writeUInt16BE(height, frame + 5);
    file.writeUInt16BE(width, frame + 7);
  });
}

test.each(NAMES.slice(2))('%s decodes to the picture that it was made from', async (name) => {
  const { width, height, data } = await decodePicture(fixture(name));
  expect([width, height]).toEqual([original.width, original.height]);
  const error = data.reduce((sum, value, at) => sum + Math.abs(value - original.data[at]), 0);
  expect(error / data.length).toBeLessThan(name.endsWith('jpg') ? 4 : 0.01);
});

describe.each(NAMES)('%s', (name) => {
  test('is refused when cut off', async () => {
    const file = fixture(name);
    for (const share of [0.01, 0.3, 0.9]) {
      const cut = file.subarray(0, share * file.length);
      await expect(decodePicture(cut)).rejects.toThrow(InputError);
    }
  });

  test('gives pixels or a one-line refusal when mutated', async () => {
    const file = fixture(name);
    // Half of the changes fall in the header.
    const places = fc.oneof(fc.nat(60), fc.nat(file.length - 1));
    const outcomes = [];
    for (const [at, flip] of fc.sample(fc.tuple(places, fc.nat(7)), { seed: 2, numRuns: 40 })) {
      const mutated = Uint8Array.from(file).with(at, file[at] ^ (1 << flip));
      const outcome = await decodePicture(mutated).catch((error) => error);
      if (outcome instanceof InputError) expect(outcome.message).not.toMatch(/\n|undefined|NaN/);
      else expect(outcome.data).toHaveLength(4 * outcome.width * outcome.height);
      outcomes.push(outcome instanceof InputError);
    }
    expect(outcomes).toContain(true);
    expect(outcomes).toContain(false);
  });
});

test.each([
  [2, 'cba fed'],
  [3, 'fed cba'],
  [4, 'def abc'],
  [5, 'ad be cf'],
  [6, 'da eb fc'],
  [7, 'fc eb da'],
  [8, 'cf be ad'],
])('orientation %i turns abc def into %s', (orientation, rows) => {
  const data = new Uint8Array(Uint32Array.from(Buffer.from('abcdef')).buffer);
  const turned = upright({ width: 3, height: 2, data }, orientation);
  const letters = String.fromCharCode(...new Uint32Array(turned.data.buffer));
  expect(letters.match(new RegExp(`.{${turned.width}}`, 'g')).join(' ')).toBe(rows);
});

test('a photo that was taken sideways is measured and decoded upright', async () => {
  const exif =
    'ffe10022457869660000' + '4d4d002a00000008' + '0001011200030000000100060000' + '00000000';
  const file = Buffer.concat([Buffer.from(`ffd8${exif}`, 'hex'), fixture('lines.jpg').subarray(2)]);
  const size = { width: original.height, height: original.width };
  expect(sniffPicture(file)).toMatchObject(size);
  expect(await decodePicture(file)).toMatchObject(size);
});

test('the header alone decides what is too large', () => {
  const strip = edited('released.png', (file) => file.write('05f5e10000000001', 16, 'hex'));
  expect(() => sniffPicture(strip)).toThrow('100000000x1');
  expect(() => sniffPicture(jpegOfSize(12_000, 9000))).toThrow('at most 65,000,000 pixels');
  expect(sniffPicture(jpegOfSize(8064, 6048))).toMatchObject({ kind: 'JPEG', width: 8064 });
});

test.each([
  ['HEIC', Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic')],
  ['AVIF', Buffer.from('\0\0\0\x1cftypavif\0\0\0\0avifmif1')],
  ['TIFF', Buffer.from('II*\0\x08\0\0\0')],
  ['only the SVG pictures that it made', Buffer.from('<?xml version="1.0"?>\n<svg><g/></svg>')],
  ['no PNG, JPEG', Buffer.from('BMW maze\n#####\n#S E#\n#####')],
  ['JPEG is cut off', jpegOfSize(8000, 8000)],
  ['GIF is cut off', edited('lines.gif', (file) => file.writeUInt16LE(2, 6))],
])('a refusal says: %s', async (cause, file) => {
  await expect(decodePicture(file)).rejects.toThrow(cause);
});

test('a GIF whose codes form a ring is refused', async () => {
  // Four-bit codes: clear, 0, then 11 twice over, which is made its own prefix.
  const hex = '47494638396108000800800000000000ffffff2c00000000080008000003' + '0308bbbb' + '003b';
  await expect(decodePicture(Buffer.from(hex, 'hex'))).rejects.toThrow('GIF is cut off');
});
