import { describe, expect, test } from 'vitest';
import { essence } from '../../formats/read/testing.ts';
import firstStorage from '../../formats/save/fixtures/local-storage-v1.json';
import firstSave from '../../formats/save/fixtures/save-v1.json?raw';
import secondSave from '../../formats/save/fixtures/save-v2.json?raw';
import { drawn } from '../../game/testing.ts';
import { rework } from '../make/editor.ts';
import { openItem } from '../mine/actions.ts';
import { changeSettings } from '../profile.ts';
import { restart } from '../play/restart.ts';
import { shareResult } from '../share.ts';
import { countRecords } from '../storage/totals.ts';
import { exportSave, importSave } from '../storage/transfer.ts';
import { showTab } from '../tabs.ts';
import { Browser, FORKED, visit } from '../testing.ts';

const fileOf = (text) => new File([text], 'clew-save.json');
const exported = async (player) => (await player.do(exportSave)).tab.downloads.at(-1);
const titles = async (player) => (await player.mine()).map(({ title }) => title).sort();

async function solved(player) {
  player.app.setState({ dialog: { kind: 'settings' } });
  return (await player.do(countRecords)).state.dialog.totals[0].solved;
}

describe('what the first release stored', () => {
  const plan = { shape: 'square', columns: 3, rows: 1 };
  const kept = { version: 1, plan, passages: Uint8Array.of(2, 10, 8), start: 0, goals: [2] };
  const linkWith = (seed) =>
    /\?seed=.*/.exec(
      JSON.stringify(firstStorage)
        .split(/\\?"/)
        .find((part) => part.includes(`seed=${seed}&`)),
    )[0];

  /** The local storage is a dump from that release, after some wins, runs and a hint. */
  function firstRelease(room = {}) {
    const browser = new Browser();
    for (const [name, text] of Object.entries(firstStorage))
      browser.texts.set(name.replace('clew.', ''), text);
    browser.database.set('maze.old', kept);
    Object.assign(browser.room, room);
    return browser;
  }

  test.each([{}, { database: null }, { texts: 0, database: 0 }])(
    'opens whole, with room %j',
    async (room) => {
      const browser = firstRelease(room);
      const at = async (link) => {
        const player = await visit(link, browser);
        player.tab.close();
        expect(player.error ?? '').toMatch(link ? /^$/ : /^$|could not store/);
        return player;
      };
      const last = await at('');
      expect([last.link, last.run.cell, last.state.profile.settings.theme]).toEqual([
        FORKED,
        7,
        'dark',
      ]);
      expect((await at('?seed=seen&size=4x4')).record.helped).toBe(true);
      expect((await at('?seed=a&size=12x9')).record).toMatchObject({
        best: { level: 'easy' },
        run: { count: 2 },
      });
      expect((await at(linkWith('drawn'))).run.won).toBe(true);
      expect((await at(linkWith('drawn-too'))).run.moves).toHaveLength(1);
      const daily = await (await visit('?daily=today', browser)).do(shareResult);
      expect(daily.shared.text).toMatch(/^Clew daily 2027-01-04\n🧶 \d:\d\d\n🟥🟥🟥🟥🟥 100%/u);
    },
  );

  test('leaves the old entries once they are safe, and is listed under Mine', async () => {
    const player = await visit('?seed=new', firstRelease());
    expect(new Set(player.browser.texts.keys())).toEqual(
      new Set(['profile', 'seen', 'unfinished']),
    );
    expect(await titles(player)).toEqual([
      'Daily 2027-01-05',
      'Earlier maze',
      'Own maze',
      'a',
      'drawn-too',
    ]);
    await player.do(
      openItem,
      player.state.mine.items.find(({ own }) => own),
    );
    expect([essence(player.maze), player.run.cell]).toEqual([
      essence(drawn(3, 1, 2, [0, 1, 2])),
      1,
    ]);
  });

  test.each([
    [{ passages: Uint8Array.of(2, 2, 8) }, 'damaged'],
    [{ goals: [3] }, 'damaged'],
    [{ plan: undefined }, 'damaged'],
    [{ version: 3 }, 'newer version'],
  ])('says why a kept maze does not open, and leaves it be: %#', async (change, cause) => {
    const browser = firstRelease();
    browser.database.set('maze.odd', { ...kept, ...change });
    const player = await visit('?kept=odd', browser);
    expect(player.error).toContain(cause);
    expect((await player.mine()).filter(({ own }) => own)).toHaveLength(1);
    expect(browser.database.get('maze.odd')).toEqual({ ...kept, ...change });
  });
});

describe('a save', () => {
  test('carries records, runs, settings and mazes to another browser, once however often', async () => {
    const player = await (await visit('?daily=today')).win();
    await (await player.do(changeSettings, { theme: 'terminal' })).do(restart);
    await player.walk(2);
    const maker = await (
      await visit('?seed=fox&size=301x300&tab=make', player.browser)
    ).toggleWall();
    await (await (await maker.do(rework, 'connect')).do(showTab, 'play')).walk(1);
    await maker.browser.pass(400);
    const file = await exported(maker);

    const other = await (await visit(FORKED, new Browser('other'))).win();
    await (await other.do(importSave, file)).do(importSave, file);
    expect(other.notice).toContain('were imported');
    await other.reload();
    expect(other.state.profile).toEqual(maker.state.profile);
    expect([await solved(other), await titles(other)]).toEqual([
      2,
      ['Daily 2027-01-04', 'Maze from a link', 'fox, edited'],
    ]);
    const again = await visit(maker.link, other.browser);
    expect([essence(again.maze), again.run.moves.length]).toEqual([essence(maker.maze), 1]);
    expect(again.state.current.own.drawn).toBe(true);
  });

  test('whose maze has been edited since leaves both', async () => {
    const player = await (await visit('?seed=fox&size=4x3&tab=make')).toggleWall(0);
    const file = await exported(player);
    await (await (await player.toggleWall(1)).do(importSave, file)).do(importSave, file);
    const digests = (await player.mine()).map(({ own }) => own.digest);
    expect([digests.length, new Set(digests).size]).toEqual([2, 2]);
  });

  test.each([firstSave, secondSave])('of each released version opens: %#', async (text) => {
    const player = await (await visit('?seed=fox&size=10x10')).do(importSave, fileOf(text));
    expect(player.state.profile).toMatchObject({
      settings: { theme: 'terminal' },
      dailies: { length: 2 },
    });
    expect(player.mode).toMatchObject({ kind: 'won', result: { time: 41_250, moves: 58 } });
    const mine = await player.mine();
    expect(mine.map(({ title, record }) => [title, record.run?.count])).toEqual(
      text === firstSave
        ? []
        : [
            ['Heart', undefined],
            ['owl', 2],
          ],
    );
  });

  test('of 150,000 records and 40 MB opens', async () => {
    const result = { time: 5, moves: 1, date: '2027-01-04', level: 'easy', ghost: 'g'.repeat(180) };
    const results = Array.from({ length: 150_000 }, (_, at) => [`?seed=${at}&size=12x9`, result]);
    const file = fileOf(JSON.stringify({ ...JSON.parse(firstSave), results }));
    expect(file.size).toBeGreaterThan(40e6);
    const player = await (await visit()).do(importSave, file);
    expect(await solved(await player.reload())).toBe(150_000);
  });

  test.each(['texts', 'database'])('that does not fit in %s says so, on any tab', async (store) => {
    const player = await visit('?seed=a&tab=learn');
    player.browser.room[store] = 0;
    await player.do(importSave, fileOf(firstSave));
    expect([player.state.notice, player.error]).toEqual([
      undefined,
      expect.stringContaining('storage is full'),
    ]);
  });

  test('that is none names the cause', async () => {
    const player = await (await visit()).do(importSave, fileOf('[]'));
    expect(player.error).toBe('That file could not be imported: this is not a Clew save.');
  });
});
