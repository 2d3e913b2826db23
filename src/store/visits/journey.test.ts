import { expect, test } from 'vitest';
import { LEVEL_COUNT, totalStars } from '../../game/journey/journey.ts';
import { readMonth } from '../calendar.ts';
import { acceptHelp } from '../help.ts';
import { goOn, levelAfterWin, openDay, openJourney } from '../mazes/by-name.ts';
import { newMaze } from '../mazes/recipes.ts';
import { showHint } from '../play/aids.ts';
import { undo } from '../play/moves.ts';
import { restart } from '../play/restart.ts';
import { today } from '../profile.ts';
import { shareResult } from '../share.ts';
import { exportSave, importSave } from '../storage/transfer.ts';
import { visit } from '../testing.ts';

test('every level can be won with three stars, one after another', async () => {
  const player = await visit('?journey=1');
  for (let level = 1; level <= LEVEL_COUNT; level++) {
    expect(player.link).toBe(`?journey=${level}`);
    await player.win();
    expect(player.state.profile.stars[level - 1], `level ${level}`).toBe(3);
    await player.do(goOn);
  }
  expect(totalStars((await player.reload()).state.profile.stars)).toBe(192);
});

test('moves beyond par and help cost stars, and the best result stays', async () => {
  const player = await visit('?journey=1');
  const stray = async (times) => {
    for (let time = 0; time < times; time++) await (await player.walk(1)).do(undo);
    await player.win();
    await player.do(restart);
    return player.state.profile.stars[0];
  };
  expect([await stray(4), await stray(1), await stray(4), await stray(0)]).toEqual([1, 2, 2, 3]);

  await player.do(openJourney, 2);
  expect((await player.do(showHint)).state.dialog.kind).toBe('help');
  await player.do(acceptHelp);
  expect((await (await player.reload()).win()).state.profile.stars).toEqual([3, 2]);
});

test('a level is its own maze whatever else its link says, and a bad number says so', async () => {
  const [plain, forged] = [
    await visit('?journey=33'),
    await visit('?journey=33&size=2x1&view=map'),
  ];
  expect(forged.state.current).toMatchObject({ view: 'fog', key: plain.state.current.key });
  expect((await visit('?journey=65')).error).toMatch(/1 to 64/);
});

test('only the first win of a visit offers the Journey', async () => {
  const player = await (await visit('?seed=a&size=3x3')).win();
  expect(levelAfterWin(player.state)).toBe(1);
  await (await player.do(newMaze)).win();
  expect(levelAfterWin(player.state)).toBeUndefined();
});

test('stars merge through an export, and a begun level is under Mine', async () => {
  const [one, other] = [
    await (await visit('?journey=3')).win(),
    await (await visit('?journey=1')).win(),
  ];
  await one.do(exportSave);
  await other.do(importSave, one.tab.downloads.at(-1));
  expect(other.state.profile.stars).toEqual([3, 0, 3]);
  await (await other.do(openJourney, 9)).walk(1);
  expect(await other.mine()).toMatchObject([{ link: '?journey=9' }]);
});

test('the daily puzzle counts for the streak, shares as its date, and is in the calendar', async () => {
  const player = await (await visit('?puzzle=Today')).win();
  const date = today(player.app);
  expect(player.state.profile.dailies).toEqual([date]);
  expect((await player.do(shareResult)).shared.text).toMatch(
    new RegExp(`^Clew puzzle ${date}[^]*\\?puzzle=${date}$`),
  );
  await player.do(openDay, 'daily', date);
  await player.do(readMonth, date);
  expect(player.state.calendar[date]).toMatchObject({ daily: undefined, puzzle: { date } });
});
