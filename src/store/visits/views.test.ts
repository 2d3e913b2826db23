import { describe, expect, test } from 'vitest';
import { changeView } from '../mazes/change-view.ts';
import { changeShape, newMaze, openDaily } from '../mazes/recipes.ts';
import { openItem } from '../mine/actions.ts';
import { showHint } from '../play/aids.ts';
import { shareGhost, shareMaze } from '../share.ts';
import { showTab } from '../tabs.ts';
import { FORKED, PAGE, visit } from '../testing.ts';

const MAP = '?seed=views&size=5x4';

describe.each(['fog', 'inside'])('view=%s', (view) => {
  const link = `${MAP}&view=${view}`;

  test('is in the address, in what is shared and in the key of the record', async () => {
    const player = await (await visit(link)).do(shareMaze);
    expect([player.link, player.shared.url]).toEqual([link, PAGE + link]);
    await (await player.win()).do(shareGhost);
    expect([player.state.current.key, player.record.best.time]).toEqual([link, 1000]);
    expect(player.shared.url).toContain(`${link}#ghost=`);
    expect((await visit(MAP, player.browser)).record.first).toBeUndefined();
  });

  test('stays through new mazes, which have had no help, but not for the daily', async () => {
    const player = await (await visit(MAP)).do(changeView, view);
    await (await player.do(newMaze)).do(changeShape, 'hex');
    expect([player.state.current.view, player.record.helped]).toEqual([view, undefined]);
    expect((await player.do(openDaily)).state.current.view).toBeUndefined();
  });

  test.each([link, `?view=${view}${FORKED}`])('keeps its run, and Mine its secret', async (to) => {
    const player = await (await visit(to)).walk(1);
    await player.do(openDaily);
    const item = (await player.mine()).find((each) => each.view === view);
    expect([...player.state.mine.pictures.values()].some((scene) => scene.fog)).toBe(true);
    await player.do(openItem, item);
    expect([player.state.current.view, player.run.moves.length]).toEqual([view, 1]);
  });

  test('is given away by its map, which loses nothing', async () => {
    const player = await (await visit(MAP)).do(changeView, view);
    expect([player.link, (await player.reload()).record.helped]).toEqual([link, true]);
    await player.travel(-1);
    expect([player.link, player.record.helped]).toEqual([MAP, undefined]);
  });

  test('is given away by a run on the map, and by a change to the map', async () => {
    const { browser } = await (await visit(MAP)).win();
    expect((await visit(link, browser)).record.helped).toBe(true);
    const player = await (await (await visit(link)).walk(1)).do(changeView, 'map');
    expect((await visit(link, player.browser)).record.helped).toBe(true);
  });

  test('is given away by a look at the map in another tab, before or during the run', async () => {
    const { browser } = await visit(MAP);
    expect((await visit(link, browser)).record.helped).toBe(true);
    const player = await (await visit(link)).walk(1);
    await visit(MAP, player.browser);
    expect([player.record.helped, player.run.moves.length]).toEqual([true, 1]);
  });

  test.each(['learn', 'make'])('is given away by %s, unlike its map', async (tab) => {
    const player = await (await visit(link)).do(showTab, tab);
    expect(player.record.helped).toBe(true);
    expect((await visit(MAP, player.browser)).record.helped).toBeUndefined();
  });

  test('gives the map away with a hint', async () => {
    const { browser } = await (await visit(link)).do(showHint);
    expect((await visit(MAP, browser)).record.helped).toBe(true);
  });
});

test('a view alone opens a fresh maze, and an unknown one is refused by name', async () => {
  expect((await visit('?view=inside')).link).toMatch(/^\?seed=.*&view=inside$/);
  expect((await visit(`${MAP}&view=above`)).error).toMatch(/view.*map.*fog.*inside/);
});
