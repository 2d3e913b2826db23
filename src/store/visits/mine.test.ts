import { describe, expect, test } from 'vitest';
import { parseMaze } from '../../formats/read/parse.ts';
import { essence } from '../../formats/read/testing.ts';
import { redoEdit, rework, undoEdit } from '../make/editor.ts';
import { openMaze } from '../make/importing.ts';
import { changeRecipe, newMaze, openDaily } from '../mazes/recipes.ts';
import {
  deleteItem,
  duplicateItem,
  exportItem,
  openItem,
  renameItem,
  restoreItem,
} from '../mine/actions.ts';
import { showMore } from '../mine/list.ts';
import { listed, pictureId } from '../mine/state.ts';
import { solve } from '../play/aids.ts';
import { shareMaze } from '../share.ts';
import { showTab } from '../tabs.ts';
import { FORKED, PAGE, visit } from '../testing.ts';

const SMALL = '?seed=fox&size=4x3&tab=make';
const LARGE = '?seed=fox&size=301x300&tab=make';
const TEXT = '#####\n#S E#\n#####\n';

const titles = async (player) => (await player.mine()).map(({ title }) => title);

/** The walls of every maze under Mine. */
async function kept(player) {
  const items = (await player.mine()).filter(({ own, deleted }) => own && !deleted);
  return items.map((item) =>
    player.state.mine.pictures.get(pictureId(item)).maze.passages.join(''),
  );
}

const wallsOf = ({ maze }) => maze.passages.join('');
const storedWalls = ({ browser, state }) =>
  browser.database.get(`maze.${state.current.own.id}`).passages.join('');

describe.each([
  ['small', SMALL],
  ['large', LARGE],
])('a %s drawing', (_, link) => {
  test('is under Mine after its tab is closed', async () => {
    const maker = await (await (await visit(link)).do(rework, 'blank')).toggleWall();
    maker.tab.close();
    const player = await visit('', maker.browser);
    const [item, ...others] = await player.mine();
    expect([item.title, others]).toEqual(['Drawing', []]);
    expect(wallsOf(await player.do(openItem, item))).toBe(wallsOf(maker));
  });

  test('is kept through Solve, Back and another edit, and through a change of size', async () => {
    const player = await (await visit(link)).toggleWall(0);
    const first = wallsOf(player);
    await player.do(solve);
    await player.travel(-1);
    expect(player.link).toBe(link);
    const second = wallsOf(await player.toggleWall(1));
    await player.do(changeRecipe, { size: '5' });
    expect(new Set(await kept(player))).toEqual(new Set([first, second]));
  });

  test('counts as saved only once its last edit is stored', async () => {
    const player = await (await visit(link)).toggleWall(0);
    const { browser } = player;
    const unsaved = () => player.state.current.unsaved;
    expect(unsaved()).toBeUndefined();
    browser.stalled.writes = true;
    await (await player.toggleWall(1)).toggleWall(2);
    expect(unsaved()).toBe('saving');
    let heldWhenSaved;
    player.app.subscribe(() => unsaved() ?? (heldWhenSaved ??= storedWalls(player)));
    browser.stalled.writes = false;
    await browser.settle();
    expect(heldWhenSaved).toBe(wallsOf(player));
    browser.room.database = null;
    await player.toggleWall(0);
    expect(unsaved()).toBe('failed');
  });

  test('stays one copy, however often it is reloaded and edited', async () => {
    const player = await visit(link);
    for (const cell of [0, 1, 2]) await (await player.toggleWall(cell)).reload();
    expect(await kept(player)).toEqual([wallsOf(player)]);
  });

  test('that two tabs edit is lost by neither', async () => {
    const one = await (await visit(link)).toggleWall(0);
    const other = await visit(one.link, one.browser);
    const before = wallsOf(other);
    await one.toggleWall(1);
    expect(wallsOf(await other.reload())).toBe(before);
    one.browser.stalled.news = true;
    const third = await visit(one.link, one.browser);
    await one.toggleWall(2);
    await third.toggleWall(4);
    expect(new Set(await kept(one))).toEqual(new Set([one, other, third].map(wallsOf)));
  });

  test('is not drawn over by Start from blank, and goes when all of it is undone', async () => {
    const player = await (await visit(link)).toggleWall();
    const edited = wallsOf(player);
    await player.browser.pass(10);
    await player.do(rework, 'blank');
    expect(await titles(player)).toEqual(['Drawing', 'fox, edited']);
    expect(await kept(await player.do(undoEdit))).toEqual([edited]);
    expect([await kept(await player.do(undoEdit)), player.link]).toEqual([[], link]);
    expect(await kept(await player.do(redoEdit))).toEqual([edited]);
  });
});

test('the address of a large maze changes after the write, and the page is held until then', async () => {
  const player = await visit(LARGE);
  player.browser.stalled.writes = true;
  await player.toggleWall();
  expect([player.link, player.tab.holds > 0]).toEqual([LARGE, true]);
  player.browser.stalled.writes = false;
  await player.browser.settle();
  expect([player.tab.history.links, player.tab.holds]).toEqual([
    [LARGE, expect.stringMatching(/^\?kept=/)],
    0,
  ]);
  const walls = wallsOf(player);
  expect(wallsOf(await player.reload())).toBe(walls);
  expect((await player.do(shareMaze)).state.dialog.kind).toBe('too-large');
});

test('a maze that cannot be stored says so, and keeps the address that works', async () => {
  const player = await visit(LARGE);
  player.browser.room.database = 1000;
  await player.toggleWall();
  expect([player.error, player.link]).toEqual([expect.stringContaining('could not store'), LARGE]);
});

test('an edit reaches a friend by its link, and is then theirs too', async () => {
  const maker = await (await (await visit(SMALL)).toggleWall()).do(shareMaze);
  const friend = await visit(maker.shared.url.slice(PAGE.length));
  expect([essence(friend.maze), friend.mode.kind]).toEqual([essence(maker.maze), 'play']);
  expect(await titles(await friend.reload())).toEqual(['Maze from a link']);
});

test('an opened file is kept once under its name, and a bad one changes nothing', async () => {
  const player = await visit();
  for (const name of ['<b>my.maze.txt', 'again.txt'])
    await player.do(openMaze, new File([TEXT], name));
  const { link } = player;
  await player.do(openMaze, new File(['\0\0'], 'photo.jpg'));
  expect(player.error).toMatch(/^Cannot open "photo.jpg"/);
  expect([player.link, player.mode.kind, await titles(player)]).toEqual([
    link,
    'make',
    ['<b>my.maze'],
  ]);
});

describe('an item of Mine', () => {
  async function withItem() {
    const player = await (await visit(FORKED)).walk(2);
    return { player, item: (await player.mine())[0] };
  }

  test('has a picture with its run, a size and a name that can be changed', async () => {
    const { player, item } = await withItem();
    expect(item).toMatchObject({ plan: { columns: 4, rows: 3 }, record: { run: { count: 2 } } });
    expect(player.state.mine.pictures.get(pictureId(item)).board.thread()).toEqual([0, 1, 2]);
    await (await player.do(renameItem, item, '  For\tGrandma ')).do(renameItem, item, ' ');
    expect(player.state.current.own.name).toBe('For Grandma');
    expect(await titles(await player.reload())).toEqual(['For Grandma']);
  });

  test('is exported as a maze file', async () => {
    const { player, item } = await withItem();
    const [file] = (await player.do(exportItem, item)).tab.downloads;
    expect(file.name).toBe('Maze-from-a-link.json');
    expect(essence(parseMaze(await file.text()))).toEqual(essence(player.maze));
  });

  test('is duplicated, and an edit of the copy leaves the original, also after a reload', async () => {
    const { player, item } = await withItem();
    const original = wallsOf(player);
    const [, copy] = await (await player.do(duplicateItem, item)).mine();
    await player.browser.pass(10);
    await (await (await player.do(openItem, copy)).reload()).do(showTab, 'make');
    await player.toggleWall();
    expect(await titles(player)).toEqual(['Copy of Maze from a link', 'Maze from a link']);
    expect(await kept(player)).toEqual([wallsOf(player), original]);
  });

  test('is deleted for good, even from the stage', async () => {
    const { player, item } = await withItem();
    await (await player.do(deleteItem, item)).reload();
    expect([await titles(player), player.browser.database.size]).toEqual([[], 0]);
    expect((await visit('', player.browser)).maze.recipe).toBeDefined();
  });

  test('that is deleted comes back by Undo, with its run', async () => {
    const { player, item } = await withItem();
    const [deleted] = (await player.do(deleteItem, item)).state.mine.items;
    await (await player.do(restoreItem, deleted)).reload();
    const [again] = await player.mine();
    expect((await player.do(openItem, again)).run.moves).toHaveLength(2);
  });
});

test('unfinished runs on other mazes are listed, opened, given up and taken back', async () => {
  const player = await (await visit('?seed=owl&size=5x5')).walk(2);
  await (await player.do(openDaily)).browser.pass(1000);
  await player.walk(3);
  await (await player.do(newMaze)).win();
  await player.do(showTab, 'make');
  const [daily, owl] = await player.mine();
  expect(await titles(player)).toEqual(['Daily 2027-01-04', 'owl']);
  await player.do(deleteItem, owl);
  await player.do(openItem, daily);
  expect([player.mode.kind, player.state.current.daily, player.run.moves.length]).toEqual([
    'play',
    '2027-01-04',
    3,
  ]);
  const [present, ...others] = await player.mine();
  expect([others, (await player.do(deleteItem, present)).run.moves]).toEqual([[], []]);
  expect((await player.do(restoreItem, player.state.mine.items[0])).run.moves).toHaveLength(3);
});

test('a long list draws only the pictures that it shows', async () => {
  const player = await visit('?seed=owl&size=3x3');
  for (let count = 0; count < 15; count++) await (await player.walk(1)).do(newMaze);
  await player.mine();
  const shown = () => [listed(player.state.mine).runs.length, player.state.mine.pictures.size];
  expect(shown()).toEqual([12, 12]);
  await player.do(showMore);
  expect(shown()).toEqual([15, 15]);
});
