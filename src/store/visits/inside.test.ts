import { expect, test } from 'vitest';
import { shortestWin } from '../../core/distances.ts';
import { EAST, SOUTH } from '../../core/grid/square.ts';
import { pathOf } from '../../core/rules/lines.ts';
import { arrowsInside } from '../../game/inside-testing.ts';
import { describeHint, narrate } from '../../game/narration.ts';
import { inWords } from '../../messages/phrase.ts';
import { showHint, solve } from '../play/aids.ts';
import { facingOf, toggleMap } from '../play/inside.ts';
import { canGo, press, swipe, undo, wait } from '../play/moves.ts';
import { FORKED, visit } from '../testing.ts';
import { showsInside, showsMap } from '../views/inside.ts';

const LINK = `?view=inside${FORKED}`;
const shown = ({ state }) => [showsInside(state), showsMap(state)];
const pressAll = (player, arrows) => arrows.forEach((arrow) => press(player.app, arrow));

test.each(['shape=triangle', 'weave=100', 'mask=heart', 'rules=keys', 'rules=ice'])(
  'a maze with %s is won in the fewest moves, and ends on its map',
  async (part) => {
    const player = await visit(`?seed=inside&size=8&view=inside&${part}`);
    const path = pathOf(player.run.rules, shortestWin(player.maze, player.run.state));
    expect(shown(player)).toEqual([true, false]);
    pressAll(player, arrowsInside(player.maze, path));
    expect([player.record.best.moves, ...shown(player)]).toEqual([path.length - 1, false, true]);
  },
);

test('turning is no move, a wall is a bump, and a reload faces the same way', async () => {
  const player = await visit(LINK);
  pressAll(player, ['left', 'up']);
  expect([player.state.attempt.began, player.mode.bump.door]).toEqual([undefined, false]);
  pressAll(player, ['down', 'up', 'left']);
  expect([player.run.cell, facingOf(player.state)]).toEqual([4, EAST]);
  expect(facingOf((await player.reload()).state)).toBe(EAST);
});

test('a swipe is one press, and only forward goes on when it is held', async () => {
  const player = await (await visit(LINK)).do(swipe, { x: 0.2, y: -1 });
  expect([player.run.cell, canGo(player.state, 'up'), canGo(player.state, 'right')]).toEqual([
    1,
    true,
    false,
  ]);
});

test('a wait turns nobody, and Undo faces as for the move that it strikes out', async () => {
  const player = await visit('?seed=b&size=5&rules=minotaur&view=inside');
  const first = facingOf(player.state);
  const turnedTo = facingOf((await player.do(press, 'down')).state);
  expect(facingOf((await player.do(wait)).state)).toBe(turnedTo);
  await player.do(undo);
  pressAll(player, ['down', 'up', 'left']);
  expect(facingOf((await player.do(undo)).state)).toBe(first);
});

test('exits, the goal and a hint are told by where the player faces', async () => {
  const player = await (await (await visit(LINK)).do(press, 'up')).do(showHint);
  const { words } = player.state;
  expect(inWords(words, narrate(player.run, EAST))).toBe(
    'At row 1, column 2. Exits: ahead, to the right, behind (way back). Goal: 4 cells away, ahead to the right.',
  );
  expect(inWords(words, describeHint(player.run, player.mode.hint, SOUTH))).toBe(
    'Hint: the way lies to the left.',
  );
});

test('the map is help, and stays beside the walk until it is folded away', async () => {
  const player = await (await (await visit(LINK)).do(toggleMap)).do(press, 'up');
  expect([player.record.helped, ...shown(player)]).toEqual([true, true, true]);
  expect(shown(await player.do(toggleMap))).toEqual([true, false]);
  expect(shown(await player.do(solve))).toEqual([true, true]);
});
