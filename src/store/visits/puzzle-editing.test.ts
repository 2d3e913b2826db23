import { expect, test, vi } from 'vitest';
import { shortestWin } from '../../core/distances.ts';
import { InputError } from '../../core/errors.ts';
import { StateTree } from '../../core/rules/state-tree.ts';
import { say } from '../../messages/phrase.ts';
import { changeEditor, chooseRules, undoEdit } from '../make/editor.ts';
import { keepSketch, sketch } from '../make/sketch.ts';
import { showTab } from '../tabs.ts';
import { FORKED, visit } from '../testing.ts';
import { viewer } from '../views/views.ts';

const key = (cell, pair = 0) => ({ does: 'add-piece', kind: 'key', cell, pair }) as const;

test('an edited puzzle shows its line, survives a reload, is under Mine, shares and plays', async () => {
  const player = await visit(`?tab=make${FORKED}`);
  await player.do(chooseRules, 'keys');
  sketch(player.app, [key(4), { ...key(7), kind: 'door' }]);
  await player.do(keepSketch);
  await player.do(changeEditor, { showPath: true });
  expect(player.mode.inspection.moves).toBe(7);
  expect(viewer()(player.state)[0].scene.guideLine).toEqual(shortestWin(player.maze));

  const { puzzle } = player.maze;
  const friend = await visit(player.link);
  expect(friend.maze.puzzle).toEqual(puzzle);
  await player.reload();
  expect(player.maze.puzzle).toEqual(puzzle);
  expect((await player.mine()).filter(({ own }) => own)).toHaveLength(1);
  await friend.do(showTab, 'play');
  await friend.win();
  expect(friend.mode.kind).toBe('won');
});

test('a choice of rules is undone like any edit, or refused with the reason', async () => {
  const player = await visit('?seed=fox&size=4&shape=hex&tab=make');
  const { maze } = player;
  await player.do(chooseRules, 'ice');
  expect([player.maze, player.notice]).toEqual([maze, expect.stringContaining('square cells')]);
  await player.do(chooseRules, 'keys');
  expect(player.maze.puzzle).toEqual({ rules: 'keys', pieces: [] });
  await player.do(undoEdit);
  expect(player.maze).toBe(maze);
});

test('a large search waits for the end of the stroke, and its limit is a verdict', async () => {
  const player = await visit('?seed=fox&size=8&tab=make');
  await player.do(chooseRules, 'keys');
  const limit = say.puzzles.tooManyStates('9');
  const search = vi.spyOn(StateTree.prototype, 'add').mockImplementation(() => {
    throw new InputError(limit);
  });
  await player.do(
    sketch,
    Array.from({ length: 20 }, (_, pair) => key(pair + 1, pair)),
  );
  keepSketch(player.app);
  expect(search).not.toHaveBeenCalled();
  await player.browser.settle();
  search.mockRestore();
  expect(player.mode.inspection).toMatchObject({ undecided: true, moves: undefined });
  expect(player.error).toBeUndefined();
});
