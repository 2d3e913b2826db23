import { expect, test } from 'vitest';
import { fewestMoves } from '../../core/distances.ts';
import { narrate } from '../../game/narration.ts';
import { inEnglish } from '../../library/english.ts';
import { seek } from '../learn/playback.ts';
import { openLink } from '../address/links.ts';
import { showTab } from '../tabs.ts';
import { changeOutline } from '../mazes/outlines.ts';
import { changeRules, changeShape, newMaze, openLevel } from '../mazes/recipes.ts';
import { showHint, showShortestWay, solve } from '../play/aids.ts';
import { press, undo, wait } from '../play/moves.ts';
import { shareGhost } from '../share.ts';
import { visit } from '../testing.ts';

const RULES = ['keys', 'ice', 'minotaur'];
const linkTo = (rules) => `?seed=a&size=6x6&rules=${rules}&challenge=35`;

test.each(RULES)('a run under %s outlasts a reload, and undoes for free', async (rules) => {
  const player = await (await visit(linkTo(rules))).walk(4);
  const { line } = player.run;
  await player.reload();
  expect(player.run.line).toEqual(line);
  await player.do(undo);
  await player.reload();
  expect(player.run.line).toEqual(line.slice(0, -1));
  await player.win();
  expect(player.record.best).toMatchObject({ moves: fewestMoves(player.maze), way: rules });
});

test.each(RULES)('a ghost under %s walks the same cells for a friend', async (rules) => {
  const player = await (await visit(linkTo(rules))).win();
  await player.do(shareGhost);
  const friend = await visit(player.shared.url.slice(player.shared.url.indexOf('?')));
  expect(friend.state.attempt.rival.ghost.route).toEqual(player.run.route);
});

test('hints alone win, each with the next right move', async () => {
  const player = await visit(linkTo('minotaur'));
  while (!player.run.won) {
    const { line } = (await player.do(showHint)).mode.hint;
    expect(line).toHaveLength(2);
    expect((await player.walk(1)).run.state).toBe(line[1]);
  }
  expect(player.record.first).toMatchObject({ helped: true, moves: fewestMoves(player.maze) });
});

test('a caught player can only undo, and Solve goes on from before the mistake', async () => {
  const player = await visit('?journey=44');
  await player.do(press, 'right');
  await player.do(press, 'left');
  await player.do(wait);
  expect(player.run).toMatchObject({ lost: true, moves: [{ slot: 1 }] });
  expect(inEnglish(narrate(player.run))).toMatch(/^Caught/);

  const other = await visit(`?${new URLSearchParams({ ...player.maze.recipe })}`);
  await other.do(press, 'right');
  expect((await other.do(showHint)).mode.hint.undo).toBe(1);
  await other.do(solve);
  await other.do(seek, Infinity);
  expect(other.run.rules.isWon(other.mode.playback.tracks[0].cursor.line.at(-1))).toBe(true);
  await other.do(showShortestWay);
  expect(other.mode.playback.tracks[0].search.moves).toBe(fewestMoves(other.maze));
});

test('quick choices build on each other, and a tab chosen meanwhile stays', async () => {
  const player = await visit('?seed=a');
  void changeRules(player.app, 'ice');
  expect((await player.do(openLevel, 'hard')).maze.recipe).toMatchObject({
    rules: 'ice',
    challenge: 65,
  });
  void openLink(player.app, { journey: '41' }, 'new');
  await player.browser.settle();
  expect((await player.do(changeOutline, 'heart')).maze.recipe).toMatchObject({
    rules: 'minotaur',
    mask: 'heart',
  });
  void openLink(player.app, { journey: '9' }, 'new');
  expect((await player.do(showTab, 'make')).mode.kind).toBe('make');
});

test('rules outlast New maze and a level, and give way to a shape that cannot have them', async () => {
  const player = await (await visit('?seed=a&shape=hex')).do(changeRules, 'ice');
  await player.do(openLevel, 'medium');
  await player.do(newMaze);
  expect(player.state.current).toMatchObject({
    atLevel: true,
    maze: { recipe: { rules: 'ice', challenge: 50 } },
  });
  expect((await player.do(changeShape, 'hex')).maze.puzzle).toBeUndefined();
  await player.do(changeRules, 'keys');
  expect((await player.do(changeShape, 'circle')).maze.recipe).toMatchObject({
    rules: 'keys',
    shape: 'circle',
  });
});
