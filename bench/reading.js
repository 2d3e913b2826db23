// Opening maze files: large ones against small ones, and a photo.
import assert from 'node:assert/strict';
import { createCanvas, loadImage } from '@napi-rs/canvas';
import { encode } from 'fast-png';
import { best, bestOf, clew, row } from './measure.js';

const { generate, openPicture, parseMaze, solve, toJson, toPng, toText } = clew;

const small = generate({ seed: 'reading', size: 250 });
const large = generate({ seed: 'reading', size: 1000 });

/** A maze's tiles as a PNG, a pixel a tile. */
function tilesPng(maze) {
  const rows = toText(maze, { style: 'tiles' }).trimEnd().split('\n');
  const data = Uint8Array.from(rows.join(''), (sign) => (sign === '#' ? 0 : 255));
  return encode({ width: rows[0].length, height: rows.length, channels: 1, data });
}

/** A printed maze as a 12-megapixel JPEG: askew, on a table, and in light that falls off. */
async function photoOf(maze) {
  const canvas = createCanvas(4000, 3000);
  const pen = canvas.getContext('2d');
  pen.fillStyle = '#7a5a3c';
  pen.fillRect(0, 0, 4000, 3000);
  pen.setTransform(1, 0.08, -0.11, 0.95, 800, 60);
  pen.drawImage(await loadImage(Buffer.from(await toPng(maze))), 0, 0, 2750, 2750);
  pen.resetTransform();
  const shadow = pen.createLinearGradient(0, 0, 4000, 3000);
  shadow.addColorStop(0, '#0001');
  shadow.addColorStop(1, '#0008');
  pen.fillStyle = shadow;
  pen.fillRect(0, 0, 4000, 3000);
  return canvas.encode('jpeg', 85);
}

const digits = (maze) => toText(maze, { style: 'tiles' }).replaceAll('#', '1').replaceAll(' ', '0');
const writers = {
  tiles: (maze) => toText(maze, { style: 'tiles' }),
  ascii: (maze) => toText(maze, { style: 'ascii' }),
  CSV: (maze) => digits(maze).replace(/.(?=.)/g, '$&,'),
  'an array': (maze) => `[${digits(maze).replace(/./g, '$&,').replace(/.+/g, '[$&],')}]`,
  json: (maze) => toJson({ ...maze, recipe: undefined }),
};

export async function* headlines() {
  for (const [name, file] of Object.entries({
    text: writers.tiles(large),
    'a PNG': tilesPng(large),
  })) {
    const taken = await best(2, () => solve(parseMaze(file)));
    yield row(`Opening and solving 2001×2001 tiles as ${name}`, taken, { unit: 'ms' });
  }
  const printed = generate({ seed: 'reading', size: 40 });
  const photo = await photoOf(printed);
  const opening = await best(1, async () => {
    assert.deepEqual((await openPicture(photo)).maze?.passages, printed.passages);
  });
  yield row('Decoding a 12-megapixel photo, and solving its maze', opening / 1000, { unit: 's' });
}

export async function* details() {
  for (const [name, write] of Object.entries(writers)) {
    const [short, long] = [small, large].map(write);
    const times = await bestOf(2, { short: () => parseMaze(short), long: () => parseMaze(long) });
    const growth = times.long / long.length / (times.short / short.length);
    yield row(`${name}: time a byte at 1000×1000, against 250×250`, growth, { atMost: 1.5 });
    yield row(`${name}: opening 1000×1000`, times.long, { unit: 'ms' });
  }
}
