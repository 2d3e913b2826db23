// Opening maze files: against decoding a PNG alone, and large files against small ones.
import { crc32, deflateSync } from 'node:zlib';
import { convertIndexedToRgb, decode } from 'fast-png';
import { bestOf, clew, report } from './measure.js';

const { generate, parseMaze, solve, toJson, toText } = clew;

/** As libpng writes them by default: a palette's rows are left plain, and others are filtered. */
const PICTURES = {
  '1-bit palette': { depth: 1, type: 3, channels: 1 },
  grey: { depth: 8, type: 0, channels: 1 },
  RGBA: { depth: 8, type: 6, channels: 4 },
};

/** A maze's tiles as a PNG, a pixel a tile, with a gap in the top row and one in the bottom row. */
function pngOf(maze, { depth, type, channels }) {
  const rows = toText(maze, { style: 'tiles' }).trimEnd().split('\n');
  rows[0] = `# ${rows[0].slice(2)}`;
  rows.push(`${rows.pop().slice(0, -2)} #`);
  const lines = rows.map((row) => {
    const line = Buffer.alloc(Math.ceil((row.length * channels * depth) / 8));
    for (let at = 0; at < row.length * channels; at++) {
      if (at % channels < 3 && row[Math.floor(at / channels)] === '#') continue;
      line[(at * depth) >> 3] |= depth === 1 ? 128 >> (at & 7) : 255;
    }
    return line;
  });
  const data = lines.flatMap((line, row) =>
    type === 3 ? [Buffer.of(0), line] : filtered(line, lines[row - 1] ?? [], channels),
  );
  const size = [uint32(rows[0].length), uint32(rows.length)];
  return Buffer.concat([
    Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    chunk('IHDR', ...size, Buffer.of(depth, type, 0, 0, 0)),
    type === 3 ? chunk('PLTE', Buffer.of(0, 0, 0, 255, 255, 255)) : Buffer.of(),
    chunk('IDAT', deflateSync(Buffer.concat(data))),
    chunk('IEND'),
  ]);
}

/** A row under the filter that leaves the smallest differences, after that filter's number. */
function filtered(line, above, step) {
  const [best] = [0, 1, 2, 3, 4]
    .map((filter) => {
      const bytes = Buffer.alloc(line.length);
      let cost = 0;
      for (let at = 0; at < line.length; at++) {
        const [left, corner] = at < step ? [0, 0] : [line[at - step], above[at - step] ?? 0];
        bytes[at] = line[at] - predicted(filter, left, above[at] ?? 0, corner);
        cost += Math.min(bytes[at], 256 - bytes[at]);
      }
      return { filter, bytes, cost };
    })
    .sort((one, other) => one.cost - other.cost);
  return [Buffer.of(best.filter), best.bytes];
}

function predicted(filter, left, up, corner) {
  if (filter < 4) return [0, left, up, (left + up) >> 1][filter];
  const miss = (value) => Math.abs(left + up - corner - value);
  const nearer = miss(up) < miss(left) ? up : left;
  return miss(corner) < miss(nearer) ? corner : nearer;
}

function chunk(type, ...parts) {
  const named = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(named.length - 4), named, uint32(crc32(named))]);
}

function uint32(value) {
  return Buffer.of(value >>> 24, value >>> 16, value >>> 8, value);
}

const small = generate({ seed: 'reading', size: 250 });
const large = generate({ seed: 'reading', size: 1000 });

for (const [name, format] of Object.entries(PICTURES)) {
  const png = pngOf(large, format);
  const { ours, alone, unpacked } = bestOf(5, {
    ours: () => solve(parseMaze(png)),
    alone: () => decode(png),
    // `decode` leaves 1-bit pixels packed, eight to a byte.
    ...(format.depth === 1 && { unpacked: () => convertIndexedToRgb(decode(png)) }),
  });
  const measurement = `2001×2001 ${name} PNG opened and solved`;
  report(`${measurement}, against decoding it`, ours / alone, { atMost: 3 });
  if (unpacked) report(`${measurement}, against decoding it to colours`, ours / unpacked);
  report(measurement, ours, { unit: 'ms' });
}

const digits = (maze) => toText(maze, { style: 'tiles' }).replaceAll('#', '1').replaceAll(' ', '0');
const writers = {
  tiles: (maze) => toText(maze, { style: 'tiles' }),
  ascii: (maze) => toText(maze, { style: 'ascii' }),
  CSV: (maze) => digits(maze).replace(/.(?=.)/g, '$&,'),
  'an array': (maze) => `[${digits(maze).replace(/./g, '$&,').replace(/.+/g, '[$&],')}]`,
  json: (maze) => toJson({ ...maze, recipe: undefined }),
};

for (const [name, write] of Object.entries(writers)) {
  const [short, long] = [small, large].map(write);
  const times = bestOf(3, { short: () => parseMaze(short), long: () => parseMaze(long) });
  const growth = times.long / long.length / (times.short / short.length);
  report(`${name}: time a byte at 1000×1000, against 250×250`, growth, { atMost: 1.5 });
  report(`${name}: opening 1000×1000`, times.long, { unit: 'ms' });
}
