import { describe, expect, test } from 'vitest';
import { encodeMask } from '../../core/grid/mask-text.ts';
import { Random } from '../../core/random.ts';
import { writeLink } from '../../formats/link.ts';
import { teach } from '../learn/lesson.ts';
import { changeShape, newMaze } from '../mazes/recipes.ts';
import { leaveSolve, solve } from '../play/aids.ts';
import { undo } from '../play/moves.ts';
import { restart } from '../play/restart.ts';
import { elapsedOf } from '../play/state.ts';
import { changeSettings } from '../profile.ts';
import { loadRecord, mergeIntoDatabase } from '../storage/records.ts';
import { showTab } from '../tabs.ts';
import { Browser, FORKED, visit } from '../testing.ts';
import { cancelWork } from '../work.ts';

const LINK = '?seed=keep&size=4x4';
const OTHER = '?seed=other&size=3x3';

const clockOf = ({ state, browser }) => elapsedOf(state.attempt, browser.now);
const namesIn = (store, prefix) => [...store.keys()].filter((name) => name.startsWith(prefix));

test('a run survives a reload, changed settings, another maze and a closed tab', async () => {
  const player = await (await visit(LINK)).walk(3);
  await player.browser.pass(600_000);
  await (await player.reload()).do(changeSettings, { theme: 'terminal' });
  await player.do(changeShape, 'hex');
  await player.travel(-1);
  undo(player.app);
  const { cell } = player.run;
  player.tab.close();
  const next = await visit('', player.browser);
  expect([next.link, next.run.cell, clockOf(next)]).toEqual([LINK, cell, 600_000]);
  expect(next.state.profile.settings.theme).toBe('terminal');
});

test('the clock is kept as it stood when the player went to Make', async () => {
  const player = await (await visit(LINK)).walk(1);
  await player.browser.pass(8000);
  await (await player.do(showTab, 'make')).browser.pass(5000);
  expect(clockOf(await player.reload())).toBe(8000);
});

test('the clock starts with the first move, and stands while hidden or watching Solve', async () => {
  const player = await visit(FORKED);
  await player.browser.pass(5000);
  await (await player.walk(1)).browser.pass(3000);
  player.tab.setHidden(true);
  await player.browser.pass(60_000);
  player.tab.setHidden(false);
  await (await player.do(solve)).browser.pass(9000);
  await (await player.do(leaveSolve)).browser.pass(2000);
  expect((await player.walk()).mode.result.time).toBe(5000);
});

test('Undo takes back a restart, which otherwise ends the run', async () => {
  const player = await (await visit(LINK)).walk(3);
  await (await (await player.do(restart)).do(undo)).reload();
  expect(player.run.moves).toHaveLength(3);
  await (await player.do(restart)).reload();
  expect([player.run.moves, (await visit('', player.browser)).link === LINK]).toEqual([[], false]);
});

test('Back and Forward move between mazes, each with its run', async () => {
  const player = await (await visit(LINK)).walk(3);
  await (await player.do(newMaze)).walk(2);
  const second = player.link;
  await player.travel(-1);
  expect([player.link, player.run.moves.length]).toEqual([LINK, 3]);
  await player.travel(1);
  expect([player.link, player.run.moves.length]).toEqual([second, 2]);
});

test('a run is not lost to a cancelled Back, nor to Solve on the next maze', async () => {
  const player = await (await (await visit(LINK)).walk(2)).do(newMaze);
  const next = player.link;
  player.browser.stalled.jobs = true;
  await player.travel(-1);
  await player.do(cancelWork);
  player.browser.stalled.jobs = false;
  expect(player.tab.history.links).toEqual([LINK, next]);
  await player.do(solve);
  expect((await visit('', player.browser)).link).toBe(LINK);
});

describe('two tabs', () => {
  test('keep each other’s results and settings', async () => {
    const one = await visit(LINK);
    const other = await visit(OTHER, one.browser);
    changeSettings(one.app, { sound: true });
    changeSettings(other.app, { theme: 'dark' });
    await Promise.all([one.win(), other.win()]);
    for (const tab of [one, other]) {
      expect(tab.state.profile.settings).toMatchObject({ sound: true, theme: 'dark' });
      expect((await tab.reload()).mode.kind).toBe('won');
    }
  });

  test('on one maze share its run', async () => {
    const one = await (await visit(LINK)).walk(1);
    await one.browser.pass(400);
    const other = await (await visit('', one.browser)).walk(3);
    await one.browser.pass(400);
    expect(one.run.moves).toEqual(other.run.moves);
  });

  test.each([true, false])(
    'stay won once one has won (the other hears of it: %s)',
    async (hears) => {
      const one = await (await visit(LINK)).walk(2);
      await one.browser.pass(400);
      const other = await visit(LINK, one.browser);
      one.browser.stalled.news = !hears;
      await other.win();
      await one.walk(1);
      one.tab.close();
      const bare = await visit('', one.browser);
      expect(bare.link).not.toBe(LINK);
      expect((await visit(LINK, one.browser)).mode.kind).toBe('won');
    },
  );
});

describe('storage', () => {
  test('gains a few bytes for a maze that was only looked at, and remembers its help', async () => {
    const player = await (await visit(LINK)).do(teach, { watch: 'distance' });
    for (let done = 0; done < 120; done++) await (await player.do(newMaze)).do(teach, {});
    expect(player.browser.used).toBeLessThan(120 * 30);
    expect((await visit(LINK, player.browser)).record.helped).toBe(true);
    expect([player.browser.database.size, [...player.browser.texts.keys()]]).toEqual([0, ['seen']]);
  });

  test('takes many runs on a large drawn mask under short keys', async () => {
    const random = new Random('mask', 'test');
    const cells = new Uint8Array(80 * 80).map(() => Number(random.chance(90)));
    const mask = encodeMask(cells, 80, 80);
    const player = await visit(writeLink(undefined, { seed: 'a', size: '80', mask }));
    player.browser.room.texts = 4 * mask.length;
    for (let count = 0; count < 65; count++) await (await player.walk(1)).do(newMaze);
    const names = namesIn(player.browser.database, 'record.');
    expect([names.length, player.state.cannotSave]).toEqual([65, false]);
    expect(Math.max(...names.map(({ length }) => length))).toBeLessThan(110);
  });

  /** A browser with a result, a drawing and many runs, the first of them oldest. */
  async function crowded(count) {
    const player = await (await (await visit(LINK)).win()).do(restart);
    await (await player.walk(1)).do(showTab, 'make');
    const { run } = player.record;
    await (await player.toggleWall()).do(showTab, 'play');
    const runs = Array.from({ length: count }, (_, at) => [
      `${at}`,
      { run: { ...run, changed: run.changed + 1 + at } },
    ]);
    await player.do(mergeIntoDatabase, runs);
    await player.browser.pass(60_000);
    return player;
  }

  async function recordOf(player, key) {
    const record = loadRecord(player.app, key);
    await player.browser.settle();
    return record;
  }

  test('keeps any number of unfinished runs while there is room', async () => {
    const player = await (await crowded(1005)).do(newMaze);
    await (await player.walk(1)).browser.pass(400);
    expect(namesIn(player.browser.database, 'unfinished.')).toHaveLength(1007);
    expect((await recordOf(player, LINK)).run).toBeDefined();
  });

  test('that is full gives up the oldest unfinished runs, and never a record or a maze', async () => {
    const player = await crowded(40);
    await player.do(newMaze);
    player.browser.room.database = player.browser.used - 400;
    await (await player.walk(1)).browser.pass(400);
    expect(namesIn(player.browser.database, 'unfinished.')).toHaveLength(22);
    expect(await recordOf(player, LINK)).toMatchObject({ best: { time: 1000 }, run: undefined });
    expect((await recordOf(player, '39')).run).toBeDefined();
    expect((await recordOf(player, player.state.current.key)).run).toBeDefined();
    expect(namesIn(player.browser.database, 'maze.')).toHaveLength(1);
  });

  test.each([
    ['full', 0],
    ['blocked', null],
  ])('that is %s is owned up to, and the game plays on', async (_, room) => {
    const browser = new Browser();
    browser.room = { texts: room, database: room };
    const player = await (await visit(LINK, browser)).walk(2);
    await player.do(newMaze);
    await player.travel(-1);
    expect([player.state.cannotSave, player.run.moves.length]).toEqual([true, 2]);
    expect((await player.win()).mode.kind).toBe('won');
  });

  test.each(['texts', 'database'])(
    'keeps runs and results with %s alone blocked',
    async (store) => {
      const browser = new Browser();
      browser.room[store] = null;
      const player = await (await visit(LINK, browser)).walk(2);
      await browser.pass(400);
      expect((await player.reload()).run.moves).toHaveLength(2);
      expect((await (await player.win()).reload()).mode.kind).toBe('won');
    },
  );

  test('that cannot be read is set aside, never overwritten', async () => {
    const browser = new Browser();
    const unreadable = ['{"format":"clew-profile","version":99}', '{"format":"clew-r'];
    browser.texts.set('profile', unreadable[0]);
    browser.database.set(`record.${LINK}`, unreadable[1]);
    const player = await visit(LINK, browser);
    expect(player.error).toContain('set aside');
    await (await (await player.win()).do(changeSettings, { sound: true })).reload();
    expect([player.mode.kind, player.state.error]).toEqual(['won', undefined]);
    const aside = [...browser.texts, ...browser.database].filter(([name]) =>
      name.startsWith('unreadable'),
    );
    expect(aside.map(([, text]) => text)).toEqual(unreadable);
  });

  test.each([
    ['a win', (player) => player.win()],
    ['a drawing', async (player) => (await player.do(showTab, 'make')).toggleWall()],
  ])('is asked to last once there is %s to lose', async (_, make) => {
    const player = await visit(LINK);
    expect(player.browser.askedToLast).toBe(false);
    await make(player);
    expect(player.browser.askedToLast).toBe(true);
  });
});
