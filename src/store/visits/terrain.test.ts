import { expect, test } from 'vitest';
import { applyEdits } from '../../editor/edits.ts';
import { mazeOf } from '../../core/testing.ts';
import { writeLink } from '../../formats/link.ts';
import { packMaze } from '../../formats/maze/packed.ts';
import { changeEditor, chooseBrush, chooseRules } from '../make/editor.ts';
import { keepSketch, pressBrush, sketch } from '../make/sketch.ts';
import { openMaze } from '../make/importing.ts';
import { changeRules } from '../mazes/recipes.ts';
import { showHint } from '../play/aids.ts';
import { walkTo } from '../play/moves.ts';
import { visit } from '../testing.ts';

//  0 ~ 2, the goal
//  3 4 5
const room = { ...mazeOf({ size: '3x2', openings: 100 }), goals: [2] };
const swamp = applyEdits(room, [{ does: 'terrain', cell: 1, cost: 8 }]);
const SWAMP = writeLink(undefined, { maze: packMaze(swamp) });

test('a hint leads round a swamp, and a win through it is compared with that way', async () => {
  const player = await visit(SWAMP);
  await player.do(showHint);
  expect(player.mode.hint.line).toEqual([0, 3, 4, 5, 2]);
  for (const cell of [1, 2]) await player.do(walkTo, cell);
  expect(player.run.cost).toBe(9);
  expect(player.mode.review).toMatchObject({
    shortest: [0, 3, 4, 5, 2],
    costliest: { at: 0, cells: [1], movesLost: 5 },
  });
});

test('painted terrain changes the verdict, keeps rules out and survives a reload', async () => {
  const player = await visit(`?tab=make${writeLink(undefined, { maze: packMaze(room) })}`);
  const { key } = player.state.current;
  const paint = async (cost) => {
    const point = room.grid.layout.centre(1);
    await player.do(changeEditor, { cost });
    await player.do(chooseBrush, 'terrain');
    const stroke = pressBrush(player.app, player.maze, point);
    stroke.reach(point);
    sketch(player.app, stroke.edits());
    await player.do(keepSketch);
  };
  await paint(8);
  expect(player.mode.inspection).toMatchObject({ cost: 4, moves: 4 });
  expect(player.state.current.key).not.toBe(key);
  await player.do(chooseRules, 'keys');
  expect(player.notice).toContain('terrain');
  await player.toggleWall(3);
  await player.reload();
  expect(player.mode.inspection).toMatchObject({ cost: 9, moves: 2 });
  await paint(1);
  expect(player.maze.costs).toBeUndefined();
});

test('a choice of rules leaves the terrain of a recipe behind', async () => {
  const player = await visit('?seed=fox&size=6&terrain=30');
  await player.do(changeRules, 'keys');
  expect([player.error, player.maze.puzzle.rules]).toEqual([undefined, 'keys']);
});

test('a table of costs opens where that is asked for', async () => {
  const player = await visit('?seed=fox&tab=make');
  await player.do(changeEditor, { opening: { rules: 'none', costs: true } });
  await player.do(openMaze, '1,300\n20,4');
  expect(player.mode.inspection.cost).toBe(24);
});
