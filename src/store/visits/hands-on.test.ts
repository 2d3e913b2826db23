import { describe, expect, test } from 'vitest';
import { idsOf } from '../../core/options.ts';
import { Mark } from '../../core/trace/board.ts';
import { replayScene } from '../../draw/replay.ts';
import { lessonStroke } from '../../editor/lesson-brushes.ts';
import { nextQuestion, objection, PREDICTABLE } from '../../game/prediction.ts';
import { english } from '../../library/english.ts';
import { finishSketch, sketchLesson, undoSketch } from '../learn/hands-on.ts';
import { teach, tune } from '../learn/lesson.ts';
import { stepBy } from '../learn/playback.ts';
import { predict, setPredicting } from '../learn/predict.ts';
import { questionHolds } from '../learn/ready-lessons.ts';
import { chooseView, newMaze, openLevel } from '../mazes/recipes.ts';
import { shareMaze } from '../share.ts';
import { visit } from '../testing.ts';

const FIELD = '?seed=a&size=8x6&openings=100&tab=learn';
const tracksOf = (player) => player.mode.playback.tracks;
const asks = (player) => questionHolds(player.state.lesson, player.maze);
const costsOf = (player) => tracksOf(player).map(({ search }) => search.cost);

/** Draws through some cells, and leaves the stroke in hand. */
function draw(player, brush, ...cells) {
  const points = cells.map((cell) => player.maze.grid.layout.centre(cell));
  const stroke = lessonStroke(brush, player.maze, points[0], 0.6);
  for (const point of points) {
    stroke.reach(point);
    sketchLesson(player.app, stroke.edits());
  }
}

describe('a search follows the hand', () => {
  test('at once and at the same step, and the edit is a maze of its own', async () => {
    const player = await visit(`${FIELD}&solver=bfs&step=30`);
    draw(player, 'move', 0, 9, 18);
    expect(player.mode.playback.position).toBe(30);
    expect(tracksOf(player)[0].maze.start).toBe(18);
    expect(tracksOf(player)[0].cursor.board.parent(19)).toBe(18);
    await player.do(finishSketch, false);
    await player.reload();
    expect([player.maze.start, player.mode.playback.position]).toEqual([18, 30]);
    await player.travel(-1);
    expect(player.maze.start).toBe(0);
  });

  test('to its new end, round walls and terrain, which Erase takes away again', async () => {
    const player = await visit(`${FIELD}&watch=solvers&compare=bfs,dijkstra&step=999`);
    const paint = async (brush, ...cells) => {
      draw(player, brush, ...cells);
      await player.do(finishSketch, false);
      expect(player.mode.playback.position).toBe(player.mode.playback.length);
      return costsOf(player);
    };
    const column = [3, 11, 19, 27, 35, 43];
    expect(await paint('swamp', ...column)).toEqual([19, 19]);
    expect(await paint('wall', ...column)).toEqual([null, null]);
    expect(await paint('erase', 19)).toEqual([12, 12]);
    expect(costsOf(await player.do(undoSketch))).toEqual([null, null]);
  });

  test('but not onto an obstacle, nor through a stroke that a second finger cancels', async () => {
    const player = await visit(`${FIELD}&solver=bfs&step=30`);
    draw(player, 'wall', 9);
    await player.do(finishSketch, false);
    draw(player, 'move', 0, 1, 9);
    expect(player.mode.draft.maze.start).toBe(1);
    await player.do(finishSketch, true);
    expect(tracksOf(player)[0].maze.start).toBe(0);
  });

  test('after the stroke, where its solver is slow', async () => {
    const player = await visit('?seed=a&size=4x4&tab=learn&solver=iddfs&step=5');
    draw(player, 'move', 0, 5);
    await player.do(finishSketch, false);
    expect([tracksOf(player)[0].maze.start, player.mode.playback.position]).toEqual([5, 5]);
  });
});

test('a tuning is shared, shows on the cells, and waits where a solver cannot take it', async () => {
  const player = await visit(`${FIELD}&solver=astar&step=999`);
  await player.do(tune, { weight: 2, diagonal: true, heuristic: 'euclidean' });
  const { url } = (await player.do(shareMaze)).shared;
  const friend = await visit(url.slice(url.indexOf('?')));
  expect(costsOf(friend)[0]).toBeCloseTo(2 + 5 * Math.SQRT2);
  expect(replayScene(tracksOf(friend)[0]).scoresOf(1)).toMatchObject({
    g: 1,
    h: expect.closeTo(2 * Math.hypot(6, 5), 1),
  });
  await friend.do(teach, { solver: 'wall-follower' });
  expect([friend.error, friend.link]).toEqual([
    undefined,
    expect.not.stringMatching(/weight|diagonal/),
  ]);
});

describe('a ready lesson', () => {
  test.each(idsOf(english.readyLessons))(
    '%s opens on a step, and reloads there with its question',
    async (id) => {
      const player = await visit(`?lesson=${id}`);
      const { position } = player.mode.playback;
      await player.reload();
      expect([player.error, player.state.lesson.ready]).toEqual([undefined, id]);
      expect(player.mode.playback.position).toBe(position);
      expect(position).toBeGreaterThan(0);
      expect(asks(player)).toBe(true);
      expect(await player.mine()).toEqual([]);
    },
  );

  test('takes its weight with it', async () => {
    const player = await visit('?lesson=overweight');
    expect(player.state.lesson.tuning.weight).toBe(5);
    await player.do(newMaze);
    expect(player.state.lesson.tuning).toEqual({});
  });

  test.each(['swamp', 'stack-queue'])('%s asks only of its own maze', async (id) => {
    const player = await visit(`?lesson=${id}`);
    draw(player, 'forest', 33, 34);
    expect(asks(await player.do(finishSketch, false))).toBe(false);
    expect(asks(await player.do(undoSketch))).toBe(true);
    draw(player, 'forest', 33, 34);
    await (await player.do(finishSketch, false)).reload();
    expect(asks(player)).toBe(false);
  });

  test.each(['swamp', 'stack-queue'])(
    '%s, once edited, is one maze under its title',
    async (id) => {
      const player = await visit(`?lesson=${id}`);
      const name = `${english.readyLessons[id].title}, edited`;
      for (const cell of [31, 33]) {
        draw(player, 'forest', cell + 1, cell + 2);
        await (await player.do(finishSketch, false)).reload();
        expect(player.state.current.own?.name).toBe(name);
      }
      expect((await player.mine()).map(({ title }) => title)).toEqual([name]);
    },
  );

  test('keeps its title in Play, and is not taken for a maze of the player', async () => {
    const player = await visit('?lesson=swamp&tab=play');
    await player.walk(2);
    await player.reload();
    expect(await player.mine()).toMatchObject([{ title: english.readyLessons.swamp.title }]);
  });

  test.each([
    ['shuffle', newMaze],
    ['shuffle&tab=play', newMaze],
    ['shuffle&tab=play', (app) => openLevel(app, 'easy')],
    ['stack-queue&tab=play', (app) => chooseView(app, 'fog')],
    ['field', newMaze],
  ])('%s leaves its recipe out of the next maze', async (link, next) => {
    const { maze } = await (await visit(`?lesson=${link}`)).do(next);
    expect(maze.recipe).toMatchObject({ algo: 'dfs', shuffle: 'on', loops: 0, openings: 0 });
  });

  test('that no generator built leads on to a maze that one did', async () => {
    const player = await (await visit('?lesson=greedy')).do(teach, { watch: 'generator' });
    expect(player.error).toMatch(/choose New maze/);
    await player.do(newMaze);
    expect([player.error, tracksOf(player).length]).toEqual([undefined, 1]);
  });

  test('asks only of its own settings', async () => {
    const player = await visit('?lesson=overweight&weight=1');
    expect(asks(player)).toBe(false);
    expect(asks(await player.do(tune, { weight: 5 }))).toBe(true);
    expect(asks(await player.do(setPredicting, true))).toBe(true);
    expect(asks(await player.do(teach, { solver: 'greedy' }))).toBe(false);
  });

  test('names a part of its link that is unknown, without a list of ids', async () => {
    const { error } = await visit('?lesson=island&solver=nope');
    expect(error).toMatch(/works: Clew does not understand solver="nope"\.$/);
  });

  test('shows what its answer says', async () => {
    for (const id of ['greedy', 'swamp', 'stack-queue']) {
      const [fooled, right] = costsOf(await visit(`?lesson=${id}`));
      expect(fooled, id).toBeGreaterThan(right);
    }
    const [even, guided] = tracksOf(await visit('?lesson=astar')).map(({ search }) => search);
    expect([guided.cost, guided.visited < 0.7 * even.visited]).toEqual([even.cost, true]);
    const weighted = await visit('?lesson=overweight');
    expect(costsOf(weighted)[0]).toBeGreaterThan(
      costsOf(await weighted.do(tune, { weight: 1 }))[0],
    );
    expect(
      tracksOf(await (await visit('?lesson=backtracking')).do(stepBy, 1))[0].cursor.step.line
        .backtrack,
    ).toBe(true);

    const island = await visit('?lesson=island');
    expect(tracksOf(island)[0].search.gaveUp).toBeDefined();
    draw(island, 'wall', 14, 25);
    expect(costsOf(island)[0]).not.toBeNull();
  });
});

describe('in Predict', () => {
  test.each(PREDICTABLE)(
    'the cell that %s takes always counts, and a visited one never',
    async (solver) => {
      const player = await visit(`?seed=a&size=6x5&loops=60&terrain=30&tab=learn&solver=${solver}`);
      const { cursor } = tracksOf(await player.do(setPredicting, true))[0];
      let asked = 0;
      for (; nextQuestion(cursor, cursor.position) !== undefined; asked++) {
        const done = cursor.board.cells.findIndex((_, cell) =>
          [Mark.Visited, Mark.Abandoned].includes(cursor.board.mark(cell)),
        );
        expect(objection(cursor, done)).toBeDefined();
        cursor.seek(cursor.position + 1);
        const taken = cursor.board.head;
        cursor.seek(cursor.position - 1);
        predict(player.app, taken);
      }
      expect(asked).toBeGreaterThan(5);
      expect(player.mode.quiz).toMatchObject({ asked, right: asked });
    },
  );

  test('any cell that ties counts, and only the first pick scores', async () => {
    const player = await (await visit(`${FIELD}&solver=bfs`)).do(setPredicting, true);
    const { position } = player.mode.playback;
    await player.do(predict, 20);
    expect([player.mode.playback.position, player.mode.quiz.said.code]).toEqual([
      position,
      'predict.notWaiting',
    ]);
    await player.do(predict, 8);
    expect(player.mode.quiz).toMatchObject({
      asked: 1,
      right: 0,
      said: { code: 'predict.alsoRight' },
    });
    await player.do(predict, 2);
    expect(player.mode.quiz.said.code).toBe('predict.farther');
  });
});
