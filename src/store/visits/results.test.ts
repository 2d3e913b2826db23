import { describe, expect, test } from 'vitest';
import { partsOf } from '../../formats/link.ts';
import { readGhost } from '../../formats/save/ghost.ts';
import { verdict } from '../../game/verdict.ts';
import { closeDialog } from '../messages.ts';
import { changeRules, newMaze, openDaily, openLevel } from '../mazes/recipes.ts';
import { undo, walkTo } from '../play/moves.ts';
import { raceBest, restart } from '../play/restart.ts';
import { showResult } from '../play/win.ts';
import { showHint } from '../play/aids.ts';
import { ghostToSend, shareGhost, shareResult } from '../share.ts';
import { countRecords } from '../storage/totals.ts';
import { FORKED, PAGE, visit } from '../testing.ts';
import { inEnglish } from '../../library/english.ts';

const DAY_MS = 86_400_000;
const LINK = '?seed=race&size=4x4';

const pasted = async (player) => (await player.do(shareResult)).shared.text.split('\n');
const ghostLink = async (player) => (await player.do(shareGhost)).shared.url.slice(PAGE.length);

function verdictOf({ mode, state }) {
  const { time, helped } = mode.result;
  return verdict({
    time,
    helped,
    ghost: state.attempt.rival?.ghost.time,
    best: mode.otherBest,
  }).map(inEnglish);
}

async function totals(player) {
  player.app.setState({ dialog: { kind: 'settings' } });
  return (await player.do(countRecords)).state.dialog.totals;
}

describe('a daily that is won', () => {
  test.each([
    ['a reload', (player) => player.reload()],
    ['Daily', async (player) => (await player.do(newMaze)).do(openDaily)],
  ])('shows as solved after %s, with its result and ghost to share', async (_, comeBack) => {
    const player = await (await visit('?daily=today')).win(67);
    const [text, ghost] = [await pasted(player), await ghostLink(player)];
    expect(text).toEqual([
      'Clew daily 2027-01-04',
      '🧶 1:07',
      '🟥🟥🟥🟥🟥 100% direct',
      `${PAGE}?daily=2027-01-04`,
    ]);
    await comeBack(player);
    expect([player.mode.kind, player.state.dialog.kind, player.run.won]).toEqual([
      'won',
      'win',
      true,
    ]);
    expect([await pasted(player), await ghostLink(player)]).toEqual([text, ghost]);
  });

  test('keeps its first result to paste, however fast a second run is', async () => {
    const player = await (await visit('?daily=today')).win(67);
    await (await player.do(restart)).win(5);
    expect(player.record.best.time).toBe(5000);
    expect((await pasted(player))[1]).toBe('🧶 1:07');
    expect((await player.reload()).mode.result.time).toBe(67_000);
  });

  test('builds a streak, which a day of last month does not claim', async () => {
    const player = await (await visit('?daily=today')).win();
    await player.browser.pass(DAY_MS);
    await (await player.do(openDaily)).win();
    expect((await pasted(player))[1]).toBe('🧶 0:01 · 2-day streak');
    const late = await (await visit('?daily=2026-12-05', player.browser)).win();
    expect((await pasted(late))[1]).toBe('🧶 0:01 · not on the day');
    expect(late.state.profile.dailies).toEqual(['2027-01-04', '2027-01-05']);
  });

  test('opens as the same maze from its pasted link, on another day', async () => {
    const player = await (await visit('?daily=today')).win();
    const link = (await pasted(player))[3].slice(PAGE.length);
    const friend = await visit();
    await friend.browser.pass(3 * DAY_MS);
    expect((await visit(link, friend.browser)).maze).toEqual(player.maze);
  });
});

test.each([LINK, FORKED])('any win shows as solved after a reload: %s', async (link) => {
  const player = await (await visit(link)).win(9);
  await (await player.do(restart)).win(4);
  await player.reload();
  expect(player.mode).toMatchObject({ kind: 'won', result: { time: 9000 }, otherBest: 4000 });
  expect(player.state.dialog).toBeUndefined();
  expect((await player.do(showResult)).state.dialog.kind).toBe('win');
  expect(ghostToSend(player.state).time).toBe(4000);
});

test('steps that were undone count, as walking back does, also after a reload', async () => {
  const player = await visit(FORKED);
  for (const cell of [1, 5, 6, 10, 9, 8]) walkTo(player.app, cell);
  for (let count = 0; count < 2; count++) undo(player.app);
  await player.reload();
  for (let count = 0; count < 3; count++) undo(player.app);
  expect(player.run.cell).toBe(1);
  await player.win();
  expect(player.mode.result.moves).toBe(15);
  expect(player.mode.review.costliest).toMatchObject({ at: 1, movesLost: 10 });
  expect(readGhost(player.record.best.ghost, player.maze)).toHaveLength(15);
});

test('undone steps make a daily less direct', async () => {
  const player = await (await visit('?daily=today')).walk(10);
  for (let count = 0; count < 10; count++) undo(player.app);
  await player.win();
  const fewest = player.mode.review.shortest.length - 1;
  expect((await pasted(player))[2]).toContain(` ${Math.floor((100 * fewest) / (fewest + 20))}%`);
});

test('only a maze of a level sets the best time on it', async () => {
  const player = await (await visit('?seed=a&size=2x1&level=expert')).walk();
  expect(await totals(player)).toEqual([{ way: '', solved: 1, bestTimes: {} }]);
  await (await player.do(openLevel, 'easy')).win(8);
  expect(await totals(player)).toEqual([{ way: '', solved: 2, bestTimes: { easy: 8000 } }]);
  await (await player.do(changeRules, 'ice')).win(3);
  expect((await totals(player))[1]).toEqual({ way: 'ice', solved: 1, bestTimes: { easy: 3000 } });
  await player.do(changeRules, 'none');
  await player.do(newMaze);
  expect(player.link).toMatch(/^\?seed=[\w-]+&size=12x9&level=easy$/);
});

describe('a race', () => {
  const challenge = async (seconds) => ghostLink(await (await visit(LINK)).win(seconds));

  test.each([
    [7, 'You beat the ghost by 2.0 s.'],
    [10, 'The ghost won by 1.0 s.'],
    [9, 'You tied with the ghost.'],
    [9.04, 'You tied with the ghost.'],
  ])('in %d s against 9 ends with "%s"', async (seconds, words) => {
    const friend = await (await visit(await challenge(9))).win(seconds);
    expect(verdictOf(friend)).toEqual([words]);
  });

  test('has a verdict after a hint too, but no ghost to send back', async () => {
    const friend = await visit(await challenge(9));
    await (await friend.do(showHint)).win(7);
    expect(verdictOf(friend)).toEqual([
      'You beat the ghost by 2.0 s.',
      expect.stringMatching(/help/),
    ]);
    expect(ghostToSend(friend.state)).toBeUndefined();
  });

  test('against your best is against the new best after Restart', async () => {
    const player = await (await visit(LINK)).win(9);
    await (await player.do(raceBest)).reload();
    expect(player.state.attempt.rival.ghost.time).toBe(9000);
    await (await player.win(6)).do(restart);
    expect(player.state.attempt.rival.ghost.time).toBe(6000);
  });

  test('begins with the first move, and goes on as the ghost did', async () => {
    const friend = await visit(await challenge(9));
    await friend.browser.pass(20_000);
    await (await friend.walk(1)).browser.pass(8000);
    expect(friend.state.attempt.rival.cell).toBe(friend.run.cell);
    await friend.browser.pass(1100);
    expect(friend.state.attempt.rival.cell).toBe(friend.maze.goals[0]);
  });

  test('can be run on a maze that is solved, and reloads as its result', async () => {
    const player = await (await visit(LINK)).win(20);
    const racing = await visit(await challenge(9), player.browser);
    expect([racing.mode.kind, racing.run.moves]).toEqual(['play', []]);
    await (await racing.win(5)).do(closeDialog);
    expect(partsOf(racing.link).ghost).toBeUndefined();
    expect((await racing.reload()).mode.kind).toBe('won');
  });

  test('that finds a run in progress says so, once, and leaves it be', async () => {
    const player = await (await visit(LINK)).walk(2);
    player.tab.close();
    const racing = await visit(await challenge(9), player.browser);
    expect([racing.notice, racing.run.moves.length]).toEqual([
      expect.stringContaining('Restart to race'),
      2,
    ]);
    await racing.reload();
    expect([racing.state.notice, racing.state.attempt.rival.ghost.time]).toEqual([undefined, 9000]);
  });

  test('whose ghost was cut off still has its maze', async () => {
    const friend = await visit((await challenge(9)).slice(0, -9));
    expect(friend.error).toMatch(/not its ghost: .*cut off/);
    expect((await friend.win()).mode.kind).toBe('won');
  });
});
