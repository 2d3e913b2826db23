import { decode } from 'fast-png';
import { beforeEach, describe, expect, test, vi } from 'vitest';
import { shortestPath } from '../../core/distances.ts';
import { generateMaze } from '../../core/generate.ts';
import { readRecipe } from '../../core/recipe.ts';
import { encodeMaze } from '../../formats/maze/codec.ts';
import { write } from '../../worker/make/writing.ts';
import { newMaze } from '../mazes/recipes.ts';
import { deleteItem, openItem, restoreItem } from '../mine/actions.ts';
import { correct, undoCorrection } from '../picture/correcting.ts';
import { adoptMaze, closePicture, openFile } from '../picture/opening.ts';
import { exportPicture, solvePicture } from '../picture/solving.ts';
import { centreOf, MAZE, pictureOf, rings, RULED, SIDE } from '../picture/testing.ts';
import { changeSettings } from '../profile.ts';
import { showTab } from '../tabs.ts';
import { decodeInBrowser, FORKED, visit } from '../testing.ts';
import { cancelWork } from '../work.ts';

vi.mock('../../worker/picture/browser-decoder.ts', () => import('../testing.ts'));
beforeEach(() => void decodeInBrowser.mockClear());

const opened = async (file = RULED) => (await visit(FORKED)).do(openFile, file);
const readingIn = (page) => page.state.picture.reading;

describe('a ruled picture', () => {
  test('lies over the maze with its route hidden, and becomes a maze under Mine', async () => {
    const page = await opened();
    expect(page.mode.kind).toBe('picture');
    expect(page.state.picture.showsRoute).toBe(false);
    expect(page.maze.grid.size).toBe(12);
    await page.do(adoptMaze);
    expect(page.mode.kind).toBe('make');
    expect(page.maze.passages).toEqual(MAZE.passages);
    expect(page.record.helped).toBeFalsy();
    expect((await page.mine()).map(({ title }) => title)).toContain('ruled');
  });

  test('whose route was seen gives a maze that has had help', async () => {
    const page = await (await opened()).do(solvePicture);
    expect((await page.do(adoptMaze)).record.helped).toBe(true);
  });

  test('takes quick corrections in turn, undoes them, and is decoded once', async () => {
    const page = await opened();
    const path = shortestPath(MAZE);
    const [one, other] = [centreOf(path[3]), centreOf(path[4])];
    const [x, y] = [(one.x + other.x) / 2, (one.y + other.y) / 2];
    const [across, down] = [(other.y - one.y) / 2, (other.x - one.x) / 2];
    const points = [-1, 1].map((way) => ({ x: x + way * across, y: y + way * down }));
    void correct(page.app, { to: centreOf(path[6]) });
    await page.do(correct, { touches: [{ makes: 'wall', points, radius: 1.5 }] });
    expect(readingIn(page).route).toBeNull();
    await page.do(undoCorrection);
    expect(readingIn(page).route).toHaveLength(7);
    await page.do(undoCorrection);
    expect(readingIn(page).route).toHaveLength(path.length);
    expect(decodeInBrowser).toHaveBeenCalledTimes(1);
  });

  test('takes back a correction that is cancelled, and hears the next', async () => {
    const page = await opened();
    page.browser.stalled.jobs = true;
    await page.do(correct, { to: centreOf(7) });
    await page.do(cancelWork);
    page.browser.stalled.jobs = false;
    expect([page.mode.unread, page.state.picture.changes]).toEqual([undefined, []]);
    void correct(page.app, { from: centreOf(8) });
    await page.do(adoptMaze);
    expect([page.maze.start, page.maze.goals]).toEqual([8, [SIDE * SIDE - 1]]);
  });
});

describe('a corrected picture', () => {
  const pictures = async (page) => (await page.mine()).filter(({ picture }) => picture);

  test('is under Mine, and opens from there over the maze of any tab', async () => {
    const first = await (await opened(rings(true))).do(openFile, RULED);
    await first.do(correct, { from: centreOf(8) });
    const page = await visit('?seed=a&size=4x4', first.browser);
    const [item, ...others] = await pictures(page);
    expect([item.title, others]).toEqual(['ruled.png', []]);
    await page.do(openItem, item);
    expect([page.mode.kind, page.state.chooser]).toEqual(['picture', undefined]);
    expect(readingIn(page).ruled.maze.start).toBe(8);
    await page.travel(-1);
    expect([page.mode.kind, page.link]).toEqual(['play', '?seed=a&size=4x4']);
  });

  test('leaves the stage and the database when it is deleted, until Undo', async () => {
    const page = await (await opened()).do(correct, { from: centreOf(8) });
    const { link, browser } = page;
    await page.do(deleteItem, (await pictures(page))[0]);
    expect([page.mode.kind, page.state.picture]).toEqual(['play', undefined]);
    expect((await visit(link, browser)).notice).toContain('not kept');
    await page.do(restoreItem, (await pictures(page))[0]);
    expect((await pictures(page)).map(({ deleted }) => deleted)).toEqual([undefined]);
    expect((await visit(link, browser)).state.picture.changes).toHaveLength(1);
  });
});

describe('any other picture', () => {
  test('is searched, then threaded, and exported at its own size', async () => {
    const page = await (await opened(rings(true))).do(solvePicture);
    expect(readingIn(page).ruled).toBeUndefined();
    await page.browser.pass(1000);
    expect(page.mode.solving).toEqual({ search: expect.closeTo(0.4, 1), thread: 0 });
    await page.browser.pass(2400);
    expect(page.mode.solving).toEqual({ search: 1, thread: expect.closeTo(0.5, 1) });
    await page.browser.pass(1000);
    expect([page.mode.solving, page.state.picture.showsRoute]).toEqual([undefined, true]);
    await page.do(exportPicture);
    const [file] = page.tab.downloads;
    expect(file.name).toMatch(/^rings-(solution|proposal)\.png$/);
    expect(decode(await file.arrayBuffer())).toMatchObject({ width: 240, height: 240 });
  });

  test('shows its route at once where motion is reduced', async () => {
    const page = await opened(rings(true));
    page.app.setState({ surroundings: { ...page.state.surroundings, reducedMotion: true } });
    await page.do(solvePicture);
    expect([page.mode.solving, page.state.picture.showsRoute]).toEqual([undefined, true]);
  });

  test('asks for the ends that it does not show, in any language', async () => {
    const page = await (await opened(rings(false))).do(changeSettings, { language: 'zh' });
    await page.do(solvePicture);
    expect([page.state.picture.tool, page.notice]).toEqual([
      'from',
      expect.stringContaining('开始'),
    ]);
    await page.do(correct, { from: { x: 120, y: 33 } });
    await page.do(correct, { to: { x: 120, y: 120 } });
    expect(readingIn(page).route.length).toBeGreaterThan(2);
  });
});

describe('the maze under a picture', () => {
  test('is back with its run after Back and Close', async () => {
    const page = await (await visit(FORKED)).walk(2);
    const isBack = () => expect([page.mode.kind, page.run.cell]).toEqual(['play', 2]);
    await page.do(openFile, RULED);
    await page.do(openFile, RULED);
    await page.do(correct, { from: centreOf(8) });
    await page.travel(-1);
    isBack();
    await page.travel(1);
    expect([page.mode.kind, page.state.picture.changes.length]).toEqual(['picture', 1]);
    await page.do(closePicture);
    isBack();
  });

  test('stays under it through a reload, as do its corrections and its help', async () => {
    const page = await (await (await visit(FORKED)).walk(2)).do(openFile, RULED);
    await (await page.do(correct, { from: centreOf(8) })).do(solvePicture);
    const { link } = page;
    await (await visit(FORKED, page.browser)).do(openFile, rings(true));
    await page.reload();
    expect([page.link, page.tab.history.at, page.run.cell]).toEqual([link, 1, 2]);
    await page.do(adoptMaze);
    expect([page.maze.start, page.record.helped]).toEqual([8, true]);
  });

  test('outlasts any number of later pictures once it is corrected, and three if not', async () => {
    const page = await (await opened()).do(correct, { from: centreOf(8) });
    const corrected = page.link;
    const { link, browser } = await page.do(openFile, RULED);
    for (let more = 0; more < 3; more++) await page.do(openFile, RULED);
    expect((await visit(corrected, browser)).state.picture.changes).toHaveLength(1);
    const later = await visit(link, browser);
    expect([later.mode.kind, later.notice]).toEqual(['play', expect.stringContaining('not kept')]);
  });

  test('shows on the other tabs, while Make keeps the picture until another maze comes', async () => {
    const page = await (await opened()).do(showTab, 'play');
    expect(page.mode.kind).toBe('play');
    expect((await page.do(showTab, 'make')).mode.kind).toBe('picture');
    expect((await page.do(newMaze)).mode.kind).toBe('make');
    await page.travel(-1);
    expect([page.mode.kind, page.maze.grid.size]).toEqual(['picture', 12]);
  });

  test('and the picture both stay where a file is refused', async () => {
    const page = await opened();
    const huge = new Uint8Array(await RULED.arrayBuffer());
    new DataView(huge.buffer).setUint32(16, 900_000);
    await page.do(openFile, new File([huge], 'huge.png'));
    expect(page.error).toMatch(/huge.png.*900000x184/);
    expect(decodeInBrowser).toHaveBeenCalledTimes(1);
    await page.do(
      openFile,
      pictureOf('blank.png', 50, () => false),
    );
    expect(page.error).toMatch(/blank.png.*no maze/i);
    await page.do(openFile, new File(['no maze'], 'words.png'));
    expect(page.error).toContain('words.png');
    expect([page.mode.kind, page.state.picture.file]).toEqual(['picture', RULED]);
  });
});

test.each(['png', 'svg'])("Clew's own %s opens at once as its maze", async (format) => {
  const maze = generateMaze(readRecipe({ seed: 'own', shape: 'hex', size: '5x5' }));
  const { file } = await write(encodeMaze(maze), 'own', { format, solution: true });
  const page = await opened(file);
  expect([page.mode.kind, page.maze.passages]).toEqual(['make', maze.passages]);
});
