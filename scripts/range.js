// Makes the README's picture of what Clew can do, from five scenes of the built site.
import { readFileSync } from 'node:fs';
import { drawRoute, generate, openPicture, toPng } from '../lib/index.js';
import { settled } from './settled.js';
import { withSite } from './site.js';

const FONT = 'node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2';

const dataUrl = (bytes, type = 'image/png') =>
  `data:${type};base64,${Buffer.from(bytes).toString('base64')}`;
const press = (page, name) => page.getByRole('button', { name, exact: true }).click();

async function visit(newPage, link, width, height) {
  const page = await newPage({ viewport: { width, height }, deviceScaleFactor: 2 });
  await page.goto(link);
  await settled(page);
  return page;
}

async function walk(page, keys) {
  for (const key of keys.split(' ')) {
    await page.keyboard.press(`Arrow${key}`);
    await settled(page);
  }
  return page.locator('.maze').screenshot();
}

const puzzle = async (newPage) => {
  const link = '?seed=ariadne&size=6x7&rules=keys&challenge=60&shape=hex';
  return (await visit(newPage, link, 440, 620)).locator('.maze').screenshot();
};

const inside = async (newPage) =>
  walk(await visit(newPage, '?seed=clew&size=8x8&view=inside', 620, 672), 'Up Up Down');

async function lesson(newPage) {
  const page = await visit(
    newPage,
    '?seed=clew&size=14x11&tab=learn&solver=bfs&step=150',
    1060,
    649,
  );
  await page.getByRole('tab', { name: 'Python' }).click();
  await page.getByText('deque').first().waitFor();
  await settled(page);
  return page.screenshot();
}

/** A printed maze is staged as a photo of a sheet on a table, and Clew solves that from its pixels. */
async function photo(newPage) {
  const printed = await toPng(generate({ seed: 'clew', size: '13x11' }), { cellPixels: 40 });
  const page = await newPage({ viewport: { width: 820, height: 760 } });
  await page.setContent(`<body style="margin:0;height:100vh;display:grid;place-items:center;
      overflow:hidden;background:linear-gradient(120deg,#d9b48a,#b98a5c)">
    <img src="${dataUrl(printed)}" style="width:540px;padding:36px;background:#fff;
      transform:perspective(1300px) rotateX(16deg) rotateZ(-6deg);box-shadow:6px 12px 22px #0005">
    <div style="position:fixed;inset:0;background:linear-gradient(130deg,#fff0 30%,#43200028)">`);
  const bytes = await page.screenshot({ type: 'jpeg' });
  return drawRoute(bytes, (await openPicture(bytes)).route);
}

async function book(newPage) {
  const page = await visit(newPage, '?seed=clew&shape=circle&size=8&tab=make', 1280, 720);
  await press(page, 'Worksheet');
  await press(page, 'Book');
  await page.getByText('Mix', { exact: true }).click();
  for (const choice of ['Hexagons', 'Heart', 'None'])
    await page.getByText(choice, { exact: true }).click();
  const pages = page.getByRole('status', { name: 'Pages' });
  await page.getByRole('slider', { name: 'Turn to a page' }).fill('25');
  await pages.getByText('–').waitFor();
  await settled(page);
  return page.locator('.preview').screenshot();
}

/** `span` is in tenths of the width, and `look` is a class of the style below. */
const SCENES = [
  { caption: 'Solve puzzles', take: puzzle, span: 3, look: 'fit' },
  { caption: 'Walk inside', take: inside, span: 4, look: 'fill' },
  { caption: 'Solve a photo', take: photo, span: 3, look: 'fill' },
  { caption: 'Follow the code, step by step', take: lesson, span: 6, look: 'fill' },
  { caption: 'Print a book', take: book, span: 4, look: 'fit' },
];

await withSite(async (newPage) => {
  let figures = '';
  for (const { caption, take, span, look } of SCENES) {
    figures += `<figure style="grid-column:span ${span}">
      <img class="${look}" src="${dataUrl(await take(newPage))}"><figcaption>${caption}</figcaption></figure>`;
  }
  const page = await newPage({ viewport: { width: 1600, height: 1160 } });
  await page.setContent(`<style>
    @font-face { font-family: Inter; font-weight: 100 900; src: url(${dataUrl(readFileSync(FONT), 'font/woff2')}) }
    body { box-sizing: border-box; height: 100vh; margin: 0; padding: 32px 32px 20px; display: grid;
      grid: 9fr 11fr / repeat(10, 1fr); gap: 20px 28px; background: #20242d }
    figure { margin: 0; min-height: 0; display: grid; grid: minmax(0, 1fr) auto / minmax(0, 1fr) }
    img { width: 100%; height: 100%; border-radius: 14px; box-sizing: border-box }
    .fill { object-fit: cover }
    .fit { object-fit: contain; padding: 12px; background: #f5f1e8 }
    figcaption { padding: 10px 4px 0; font: 550 26px Inter; color: #f0ede6 }
  </style>${figures}`);
  await page.evaluate(() => document.fonts.ready);
  await page.screenshot({ path: 'docs/images/range.webp', quality: 85 });
});
