// Opening maze files: against decoding a PNG alone, and large files against small ones.
import { decode, encode } from 'fast-png';
import { bestOf, clew, report } from './measure.js';

const { generate, parseMaze, solve, toJson, toText } = clew;

/** A maze's tiles as a PNG, a pixel a tile. */
function pngOf(maze, channels) {
  const rows = toText(maze, { style: 'tiles' }).trimEnd().split('\n');
  const [width, height] = [rows[0].length, rows.length];
  const signs = rows.join('');
  const data = new Uint8Array(width * height * channels).map((_, at) =>
    at % channels < 3 && signs[Math.floor(at / channels)] === '#' ? 0 : 255,
  );
  // The two gaps that are the ends.
  for (const gap of [1, width * height - 2]) data.fill(255, gap * channels, (gap + 1) * channels);
  return encode({ width, height, data, channels });
}

const small = generate({ seed: 'reading', size: 250 });
const large = generate({ seed: 'reading', size: 1000 });

for (const [name, channels] of Object.entries({ grey: 1, RGBA: 4 })) {
  const png = pngOf(large, channels);
  const { ours, alone } = bestOf(3, {
    ours: () => solve(parseMaze(png)),
    alone: () => decode(png),
  });
  report(`2001×2001 ${name} PNG opened and solved, against decoding it`, ours / alone, {
    atMost: 3,
  });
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
