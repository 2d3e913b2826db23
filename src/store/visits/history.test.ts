import { describe, expect, test } from 'vitest';
import { undoEdit } from '../make/editor.ts';
import { openJourney } from '../mazes/by-name.ts';
import { changeRecipe } from '../mazes/recipes.ts';
import { closeDialog, openDialog, showChooser } from '../messages.ts';
import { showTab } from '../tabs.ts';
import { FORKED, visit } from '../testing.ts';

const [A, B, C] = ['a', 'b', 'c'].map((seed) => `?seed=${seed}&size=4x4`);
const onSecondMaze = async () => (await visit(A)).do(changeRecipe, { seed: 'b' });
const isCovered = ({ state }) => Boolean(state.chooser ?? state.dialog);

/** The links that so many presses of Back or Forward lead to. */
async function trail(player, ...steps) {
  const links = [];
  for (const step of steps) {
    await player.travel(step);
    links.push(player.link);
  }
  return links;
}

describe.each([
  ['the chooser', (app) => showChooser(app, 'free'), (app) => showChooser(app)],
  ['a dialog', (app) => openDialog(app, { kind: 'settings' }), closeDialog],
])('%s', (_, open, close) => {
  test('is all that Back closes, also on the first maze of a tab', async () => {
    for (const player of [await visit(B), await onSecondMaze()]) {
      const { run } = await (await player.walk(2)).do(open);
      expect([await trail(player, -1), isCovered(player)]).toEqual([[B], false]);
      expect(player.run).toBe(run);
    }
  });

  test('costs no press of Back once it is closed, or gone with a reload', async () => {
    const player = await onSecondMaze();
    for (let times = 0; times < 3; times++) await (await player.do(open)).do(close);
    expect(await trail(player, -1, 1)).toEqual([A, B]);
    await (await player.do(open)).reload();
    expect(await trail(player, -1, 1)).toEqual([A, B]);
    await (await player.do(open)).travel(-1);
    expect(await trail(player, 1, -1)).toEqual([B, A]);
  });

  test('leaves a maze in the history as it was last seen', async () => {
    const player = await onSecondMaze();
    await (await (await player.do(open)).do(close)).do(showTab, 'make');
    expect(await trail(player, -1, 1)).toEqual([A, `${B}&tab=make`]);
    await (await (await player.do(open)).do(close)).do(showTab, 'play');
    await player.do(changeRecipe, { seed: 'c' });
    expect(await trail(player, -1, 1)).toEqual([B, C]);
  });

  test('adds nothing to the history of a page that embeds Clew', async () => {
    const guest = await (await visit(`${A}&embed=1`)).do(open);
    expect(guest.tab.history.links).toHaveLength(1);
  });
});

describe('a drawing', () => {
  const MAKE = `${A}&tab=make`;
  const settings = async (player) =>
    (await player.do(openDialog, { kind: 'settings' })).do(closeDialog);
  const playAndReturn = async (player) => (await player.do(showTab, 'play')).do(showTab, 'make');
  const titles = async (player) => (await player.mine()).map(({ title }) => title);

  test('is one step from its original, also after a dialog and a reload', async () => {
    const player = await settings(await (await visit(MAKE)).toggleWall(0));
    const { link } = await (await player.reload()).toggleWall(1);
    expect(await trail(player, -1, 1)).toEqual([MAKE, link]);
    expect(await titles(player)).toHaveLength(1);
  });

  test.each([
    ['a dialog', settings],
    ['playing it', playAndReturn],
    ['playing it and a reload', async (player) => (await playAndReturn(player)).reload()],
  ])('never comes back as it was before %s', async (_, pause) => {
    const player = await pause(await (await visit(MAKE)).toggleWall(0));
    const { link } = await player.toggleWall(1);
    await player.do(openJourney, 1);
    expect(await trail(player, -1, -1, -1)).toEqual([link, link, MAKE]);
    expect(await titles(player)).toHaveLength(1);
  });

  test('keeps its Undo where Back leads to an earlier form of it', async () => {
    const player = await (await visit(MAKE)).toggleWall(0);
    const before = player.link;
    const { link } = await (await playAndReturn(player)).toggleWall(1);
    expect(await trail(player, -1)).toEqual([link]);
    expect((await player.do(undoEdit)).link).toBe(before);
  });

  test('that was made from a link leaves that link as it came', async () => {
    const player = await (await visit(FORKED)).do(showTab, 'make');
    const { link } = player;
    expect(await trail(await player.toggleWall(0), -1)).toEqual([link]);
  });
});

test('each maze from the chooser is one entry, whether it stays open or not', async () => {
  const player = await (await visit(A)).do(showChooser, 'free');
  await (await player.do(changeRecipe, { seed: 'b' })).do(changeRecipe, { seed: 'c' });
  expect([await trail(player, -1), isCovered(player)]).toEqual([[C], false]);
  await (await player.do(showChooser, 'journey')).do(openJourney, 1);
  expect(player.tab.history.links).toEqual([A, B, C, '?journey=1']);
});

test('Back closes a dialog before the chooser under it', async () => {
  const player = await (await onSecondMaze()).do(showChooser, 'free');
  await (await player.do(openDialog, { kind: 'keys' })).travel(-1);
  expect([player.state.dialog, player.state.chooser]).toEqual([undefined, 'free']);
  expect(await trail(player, -1, -1)).toEqual([B, A]);
});

test('a jump over several entries closes the chooser and goes there', async () => {
  const player = await (await onSecondMaze()).do(showChooser, 'free');
  await player.travel(-2);
  expect([player.link, player.maze.recipe.seed, isCovered(player)]).toEqual([A, 'a', false]);
});

test('Back closes a win, and the result of a solved daily does not cut off Forward', async () => {
  const player = await (await visit('?daily=today')).win();
  await player.travel(-1);
  expect([player.mode.kind, isCovered(player)]).toEqual(['won', false]);
  await (await player.do(openJourney, 1)).travel(-1);
  expect(player.state.dialog.kind).toBe('win');
  expect(await trail(player, 1)).toEqual(['?journey=1']);
});
