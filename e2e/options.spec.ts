import { picture } from './pixels.ts';
import { button, changeMaze, expect, mazeOf, open, test, winByKeys } from './support.ts';

test('a generator that needs rows is disabled on a circle, with the reason', async ({ page }) => {
  await open(page, '?seed=owl&size=8&algo=eller');
  await button(page, 'Choose a maze').click();
  await changeMaze(page, () => button(page, 'Circle').click());
  await expect(page).toHaveURL(/\?seed=owl&size=4&shape=circle$/);
  await page.getByRole('heading', { name: 'Algorithm' }).click();
  await expect(button(page, /^Eller Not here: .*rows/)).toBeDisabled();
  await changeMaze(page, () => button(page, /^Wilson /).click());
  await expect(page).toHaveURL(/algo=wilson/);
});

test('a word or a picture becomes an outline that reaches a fresh profile', async ({
  page,
  freshProfile,
}) => {
  const choosePicture = (text: string) =>
    page.getByLabel('From a picture…').setInputFiles({
      name: 'figure.svg',
      mimeType: 'image/svg+xml',
      buffer: Buffer.from(text),
    });
  const svg = (inside: string) =>
    `<svg xmlns="http://www.w3.org/2000/svg" width="90" height="90">${inside}</svg>`;
  /** By quarter of the maze, in reading order: whether its middle is a cell. */
  const quarters = () => {
    const { grid } = mazeOf(page);
    const { width, height } = grid.layout;
    return [0.25, 0.75].flatMap((y) =>
      [0.25, 0.75].map((x) => grid.has(grid.cellAt(x * width, y * height))),
    );
  };
  await open(page, '?seed=name&size=5x5');
  await button(page, 'Choose a maze').click();
  await page.getByRole('heading', { name: 'Outline' }).click();

  await choosePicture('not a picture');
  await expect(page.getByRole('alert')).toContainText('cannot read it as a picture');
  await choosePicture(svg(''));
  await expect(page.getByRole('alert')).toContainText('shows no figure');
  // Dropped on the picker, a picture is an outline and not a maze to open.
  await page.getByRole('heading', { name: 'Outline' }).evaluate((heading, text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'figure.svg', { type: 'image/svg+xml' }));
    heading.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true }));
  }, svg('<path d="M0 0h45v45h45v45H0z"/>'));
  await expect(page.getByRole('img', { name: 'The figure that Clew found' })).toBeVisible();
  await changeMaze(page, () => button(page, 'Use this outline').click());
  expect(quarters()).toEqual([true, false, true, true]);
  await changeMaze(page, () => button(page, 'Triangles').click());
  expect(quarters()).toEqual([true, false, true, true]);
  await changeMaze(page, () => button(page, 'Squares').click());

  await page.getByLabel('A word or name').fill('Li');
  await changeMaze(page, () => page.keyboard.press('Enter'));
  await changeMaze(page, () => button(page, 'Heart').click());
  await changeMaze(page, () => page.getByLabel('A word or name').press('Enter'));
  await expect(page).toHaveURL(/mask=cells1\./);
  const { grid } = mazeOf(page);
  expect(grid.cellCount).toBeLessThan(0.7 * grid.size);
  await page.reload();
  const friend = await freshProfile(page.url());
  expect((await picture(friend)).unlike(await picture(page))).toBe(0);
  await winByKeys(friend);
});
