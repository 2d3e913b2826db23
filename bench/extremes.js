// Input that is small to give and could be costly to serve.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { crc32, deflateSync } from 'node:zlib';
import { encode } from 'fast-png';
import { bestOf, clew, command, peakMegabytes, row, scratch, timeNode } from './measure.js';

const { encodeMask, generate, parseMaze, toJson, toPng, toSvg, toText } = clew;
const BAD_INPUT = 2;
const AT_ONCE = { atMost: 1000, unit: 'ms' };

/** A PNG of one row of 100 million black pixels, a bit each. */
function widePng() {
  const png = Buffer.from(encode({ width: 1, height: 1, channels: 1, data: new Uint8Array(1) }));
  const chunk = (name, data) => {
    const bytes = Buffer.concat([Buffer.alloc(4), Buffer.from(name), data, Buffer.alloc(4)]);
    bytes.writeUInt32BE(data.length);
    bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
    return bytes;
  };
  const header = Buffer.from([0, 0, 0, 0, 0, 0, 0, 1, 1, 0, 0, 0, 0]);
  header.writeUInt32BE(100_000_000);
  const pixels = deflateSync(Buffer.alloc(1 + 100_000_000 / 8));
  const [signature, end] = [png.subarray(0, 8), png.subarray(-12)];
  return Buffer.concat([signature, chunk('IHDR', header), chunk('IDAT', pixels), end]);
}

function solveFile(content, status) {
  writeFileSync(join(scratch, 'file'), content);
  return timeNode(2, [command, 'solve', 'file'], status);
}

function* refusals() {
  const files = {
    'a PNG of 100,000,000×1': widePng(),
    '70 MB of tabs': '\t'.repeat(70e6),
    '60 MB of other JSON': `{"items":[${'{"id":1,"name":"x"},'.repeat(3e6)}0]}`,
  };
  for (const [name, content] of Object.entries(files)) {
    yield row(`refusing ${name}`, solveFile(content, BAD_INPUT), AT_ONCE);
  }
  for (const flags of ['--weave 50 --out x.pdf', '--shape hex --format ascii']) {
    const args = `generate --size 4096 --algo division ${flags}`;
    yield row(`refusing ${args}`, timeNode(2, [command, ...args.split(' ')], BAD_INPUT), AT_ONCE);
  }
}

/** A small maze file that names a recipe which would take many seconds to make. */
function boastingFile() {
  const maze = generate({ seed: 'bench', size: 60, algo: 'kruskal' });
  const { recipe } = generate({ seed: 'bench', size: 4096, algo: 'binary-tree' });
  return toJson({ ...maze, recipe: { ...recipe, algo: 'kruskal', weave: 50 } });
}

async function* pacman() {
  const tiles = toText(generate({ seed: 'bench', size: 50 }), { style: 'tiles' });
  const layout = tiles.replaceAll('#', '%').replace('S', 'P').replace('E', '.');
  const [plain, dotted] = [layout, layout.replaceAll(' ', '.')].map((text) => parseMaze(text));
  for (const [name, write] of Object.entries({ PNG: toPng, SVG: toSvg })) {
    const times = await bestOf(2, { plain: () => write(plain), dotted: () => write(dotted) });
    const measurement = `${name} of a 101×101 Pacman maze with a dot on every tile, against one dot`;
    yield row(measurement, times.dotted / times.plain, { atMost: 3 });
  }
}

/** One corridor that winds through a square. */
function snake(side) {
  const cells = Uint8Array.from({ length: side * side }, (_, cell) => {
    const [x, y] = [cell % side, Math.floor(cell / side)];
    return y % 2 === 0 || x === (y % 4 === 1 ? side - 1 : 0);
  });
  return encodeMask(cells, side, side);
}

export async function* details() {
  yield* refusals();
  yield row(
    'solving a small file that names a 4096×4096 recipe',
    solveFile(boastingFile()),
    AT_ONCE,
  );
  yield* pacman();
  for (const algo of ['wilson', 'aldous-broder']) {
    const args = ['generate', '--size', '256', '--algo', algo, '--mask', snake(256)];
    const taken = timeNode(2, [command, ...args], BAD_INPUT);
    yield row(`refusing ${algo} in a snake-shaped mask of 256×256`, taken, AT_ONCE);
  }
  yield row(
    '200 worksheet mazes of 111×111: peak memory',
    peakMegabytes(({ toWorksheets }) =>
      toWorksheets({ seed: 'bench', size: 111, count: 200, perPage: 1 }),
    ),
    { atMost: 400, unit: 'MB' },
  );
}
