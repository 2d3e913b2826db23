// Takes the pictures of the README, the link preview and the icons from the built site.
import { readFileSync, writeFileSync } from 'node:fs';
import { decode } from 'fast-png';
import gifenc from 'gifenc';
import { settled } from './settled.js';
import { withSite } from './site.js';

const SOLVED = '?seed=amber-fox-8&size=18x8';
const FRAME_MS = 50;
const LAST_FRAME_MS = 2500;
const CLEAR = 255;

const STILLS = [
  ['docs/images/learn.png', '?seed=clew&size=24x15&tab=learn&step=150', {}],
  [
    'public/preview.png',
    '?seed=clew&size=24x10&tab=learn&step=150',
    { viewport: { width: 1200, height: 630 } },
  ],
];

function rgbaOf(png) {
  const { data, channels, width, height } = decode(png);
  const rgba = new Uint8Array(4 * width * height).fill(255);
  for (let at = 0; at < data.length; at++)
    rgba[4 * Math.floor(at / channels) + (at % channels)] = data[at];
  return rgba;
}

/** Each frame holds only the pixels that changed. */
function gifOf(frames, { width, height }) {
  const gif = gifenc.GIFEncoder();
  const palette = gifenc.quantize(rgbaOf(frames.at(-1)), CLEAR);
  const table = Array.from({ length: CLEAR + 1 }, (_, index) => palette[index] ?? [0, 0, 0]);
  let before = [];
  frames.forEach((frame, index) => {
    const pixels = gifenc.applyPalette(rgbaOf(frame), palette);
    const changed = pixels.map((colour, at) => (colour === before[at] ? CLEAR : colour));
    const delay = index === frames.length - 1 ? LAST_FRAME_MS : FRAME_MS;
    const options = { delay, transparent: true, transparentIndex: CLEAR, dispose: 1 };
    gif.writeFrame(changed, width, height, index === 0 ? { ...options, palette: table } : options);
    before = pixels;
  });
  gif.finish();
  return gif.bytes();
}

async function recordSolve(page) {
  await page.clock.install();
  await page.goto(SOLVED);
  await page.getByRole('button', { name: 'Solve' }).click();
  await page.getByRole('combobox').selectOption('15');
  await page.getByRole('slider').fill('1');
  await settled(page);
  await page.clock.pauseAt(Date.now() + 60_000);
  await page.getByRole('button', { name: 'Play', exact: true }).click();
  await page.mouse.move(0, 0);
  const frames = [];
  for (
    let after = 0;
    after < 8;
    after += await page.getByRole('button', { name: 'Replay' }).count()
  ) {
    await page.clock.runFor(FRAME_MS);
    frames.push(await page.screenshot());
  }
  return gifOf(frames, page.viewportSize());
}

await withSite(async (newPage) => {
  const film = await newPage({ viewport: { width: 1080, height: 590 } });
  writeFileSync('docs/images/solve.gif', await recordSolve(film));

  for (const [path, link, options] of STILLS) {
    const page = await newPage(options);
    await page.goto(link);
    await page.getByRole('slider').waitFor();
    await settled(page);
    await page.screenshot({ path });
  }

  for (const side of [192, 512]) {
    const page = await newPage({ viewport: { width: side, height: side } });
    // The margin keeps the drawing inside the round mask that some systems cut icons to.
    const icon = readFileSync('public/icon.svg', 'utf8');
    await page.setContent(`<body style="margin:15%;background:#fffdf8">${icon}`);
    await page.screenshot({ path: `public/icon-${side}.png` });
  }
});
