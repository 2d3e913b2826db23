// Takes the pictures of the README, the link preview and the icons from the built site.
import { readFileSync } from 'node:fs';
import { settled } from './settled.js';
import { withSite } from './site.js';

const SOLVED = '?seed=amber-fox-8&size=18x8';

const STILLS = [
  ['docs/images/learn.png', '?seed=clew&size=24x15&tab=learn&step=150', {}],
  [
    'public/preview.png',
    '?seed=clew&size=24x10&tab=learn&step=150',
    { viewport: { width: 1200, height: 630 } },
  ],
];

/** Saves Solve as a GIF, as a visitor would. */
async function saveSolve(page, path) {
  const press = (name) => page.getByRole('button', { name, exact: true }).click();
  await page.goto(SOLVED);
  await settled(page);
  await press('Solve');
  await page.getByRole('combobox').selectOption('15');
  await press('Save or embed');
  const [download] = await Promise.all([page.waitForEvent('download'), press('GIF')]);
  await download.saveAs(path);
}

await withSite(async (newPage) => {
  await saveSolve(await newPage(), 'docs/images/solve.gif');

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
