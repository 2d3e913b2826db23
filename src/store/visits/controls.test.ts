import { describe, expect, test } from 'vitest';
import { Random } from '../../core/random.ts';
import { mazeOf } from '../../core/testing.ts';
import { partsOf } from '../../formats/link.ts';
import { packMaze } from '../../formats/maze/packed.ts';
import { writeGhost } from '../../formats/save/ghost.ts';
import { wander } from '../../game/testing.ts';
import { teach } from '../learn/lesson.ts';
import { seek, setSpeed, togglePlaying } from '../learn/playback.ts';
import { openMaze } from '../make/importing.ts';
import { changeRecipe, changeShape, newMaze, openLevel } from '../mazes/recipes.ts';
import { dismissError } from '../messages.ts';
import { solve } from '../play/aids.ts';
import { noteControls } from '../profile.ts';
import { shareMaze } from '../share.ts';
import { showTab } from '../tabs.ts';
import { PAGE, visit } from '../testing.ts';
import { viewer } from '../views/views.ts';
import { cancelWork } from '../work.ts';

const LINK = '?seed=fox&size=6x5&algo=prim';

/** A visit whose workers finish nothing until `release` is called. */
async function stalled(link = LINK) {
  const player = await visit(link);
  player.browser.stalled.jobs = true;
  const release = async () => {
    player.browser.stalled.jobs = false;
    await player.browser.settle();
  };
  return { player, release };
}

describe('Share', () => {
  test('sends the size that was just typed, without waiting for its maze', async () => {
    const { player } = await stalled();
    await (await player.do(changeRecipe, { size: '9 × 7' })).do(shareMaze);
    expect(player.shared.url).toBe(`${PAGE}?seed=fox&size=9x7&algo=prim`);
  });

  test('waits for a level’s maze, and sends nothing where that is cancelled', async () => {
    const { player, release } = await stalled();
    await (await (await player.do(openLevel, 'easy')).do(shareMaze)).do(cancelWork);
    await (await player.do(openLevel, 'hard')).do(shareMaze);
    await release();
    expect(player.tab.shared).toEqual([{ url: PAGE + player.link }]);
  });

  test('does not send the old maze in place of a size that was refused', async () => {
    const player = await (
      await (await visit(LINK)).do(changeRecipe, { size: 'huge' })
    ).do(shareMaze);
    expect([player.shared, player.notice]).toEqual([
      undefined,
      expect.stringMatching(/^Not shared/),
    ]);
    expect((await (await player.do(dismissError)).do(shareMaze)).shared.url).toBe(PAGE + LINK);
  });

  test('leaves out the renderer, and shows the link where it cannot be sent', async () => {
    const player = await visit(`${LINK}&renderer=canvas&utm_source=chat`);
    player.tab.shareOutcome = 'failed';
    await player.do(shareMaze);
    expect([player.link, player.state.dialog]).toEqual([
      `${LINK}&renderer=canvas`,
      { kind: 'copy', text: PAGE + LINK },
    ]);
  });
});

describe('while a maze is on its way', () => {
  test('a change builds on that maze', async () => {
    const { player, release } = await stalled();
    await (await player.do(changeRecipe, { seed: 'wren' })).do(changeRecipe, { size: '7' });
    await release();
    expect(player.tab.history.links).toEqual([LINK, '?seed=wren&size=7x7&algo=prim']);
  });

  test('a file that is opened takes its place for good', async () => {
    const { player, release } = await stalled();
    await (await player.do(changeRecipe, { size: '900' })).do(openMaze, 'no maze');
    await release();
    expect((await player.do(newMaze)).maze.recipe).toMatchObject({ size: '6x5', algo: 'prim' });
  });

  test('Solve and another tab wait for it', async () => {
    const { player, release } = await stalled();
    await (await player.do(newMaze)).do(solve);
    await release();
    expect(player.mode.playback.tracks[0].maze).toBe(player.maze);
    player.browser.stalled.jobs = true;
    await (await player.do(newMaze)).do(showTab, 'learn');
    await release();
    expect([player.mode.playback.position, player.record.helped]).toEqual([0, undefined]);
  });

  test('a worker that dies is reported, and the run goes on', async () => {
    const { player, release } = await stalled();
    await (await player.walk(2)).do(newMaze);
    player.tab.crashWorkers[0]();
    await release();
    expect(player.error).toContain('worker stopped');
    expect((await player.win()).mode.kind).toBe('won');
  });
});

describe('a lesson', () => {
  test.each([
    ['a trip to Play', async (player) => (await player.do(showTab, 'play')).do(showTab, 'learn')],
    ['pressing it again', (player) => player.do(teach, { watch: 'solver' })],
    ['another solver', (player) => player.do(teach, { solver: 'bfs' })],
  ])('keeps its step and speed through %s', async (_, act) => {
    const player = await (await (await visit(`${LINK}&tab=learn`)).do(seek, 7)).do(setSpeed, 60);
    await act(player);
    expect(player.mode.playback).toMatchObject({ position: 7, speed: 60, playing: false });
    expect([player.mode.playback.tracks[0].cursor.position, partsOf(player.link).step]).toEqual([
      7,
      '7',
    ]);
  });

  test('plays at its speed, and its address gets the step where it pauses', async () => {
    const player = await (await visit(`${LINK}&tab=learn&watch=generator`)).do(togglePlaying);
    await player.browser.pass(1100);
    expect((await player.do(togglePlaying)).link).toBe(`${LINK}&tab=learn&watch=generator&step=9`);
  });

  test('that was cancelled can be started again', async () => {
    const { player, release } = await stalled();
    await (await player.do(showTab, 'learn')).do(cancelWork);
    await release();
    expect(player.mode).toEqual({ kind: 'learn' });
    expect((await player.do(teach, {})).mode.playback.playing).toBe(true);
  });

  test('of distances gives one exact longest path, whichever cell is picked', async () => {
    const player = await visit('?seed=b&size=12x8&loops=50&tab=learn&watch=distance&from=63');
    expect(player.mode.distances.longest).toMatchObject({ moves: 34, exact: true });
    expect((await player.do(teach, { from: 0 })).mode.distances.longest.moves).toBe(34);
  });

  test.each([
    ['?seed=big&size=200&tab=learn&solver=iddfs', 'iddfs takes at most'],
    [`${LINK}&tab=learn&watch=solvers&compare=dfs,bogus`, '"bogus"'],
    [`${LINK}&tab=learn&watch=distance&from=99`, 'from must be a cell'],
  ])('that cannot be shown says why, and leaves the maze: %s', async (link, cause) => {
    const player = await visit(link);
    expect(player.error).toContain(cause);
    expect(player.maze.recipe.seed).toBe(partsOf(link).seed);
  });
});

test('key caps show on a touch screen only once a key is used', async () => {
  const player = await visit('?seed=a&size=4&shape=circle', undefined, true);
  await player.walk(2);
  const caps = () => viewer()(player.state)[0].keyHints;
  expect(caps()).toBeUndefined();
  await player.do(noteControls, true);
  expect(caps().length).toBeGreaterThan(0);
});

describe('the address', () => {
  test('is written no more often than Safari allows, and ends up right', async () => {
    const player = await visit(`${LINK}&tab=learn`);
    for (let held = 0; held < 1000; held++) {
      seek(player.app, held % 20);
      await player.browser.pass(33);
    }
    await player.browser.pass(500);
    const writes = player.tab.addressWrites;
    expect(writes.filter((at, index) => writes[index + 100] - at <= 30_000)).toEqual([]);
    expect(partsOf(player.link).step).toBe('19');
  });

  test.each([
    ['?Seed=FOX&SIZE=6 × 5&algo=Prim', LINK],
    [`${LINK}&daily=2027-01-04`, LINK],
  ])('%s is read as %s', async (typed, link) => {
    expect((await visit(typed)).tab.history.links).toEqual([link]);
  });

  test('drops a generator that another shape cannot have', async () => {
    const player = await (await visit('?seed=owl&size=8&algo=eller')).do(changeShape, 'circle');
    expect(player.link).toBe('?seed=owl&size=4&shape=circle');
  });

  test.each([
    ['?seed=a&size=9999x2', /size must be 1 to 4096/],
    ['?seed=a&algo=<b>dijkstra', /algo .*<b>dijkstra/],
    ['?seed=a&shape=hex&weave=50', /weave needs square cells/],
    ['?seed=a&size=1x2&mask=ring', /mask leaves too few cells/],
    ['?daily=2027-02-30', /2027-02-30/],
    ['?level=nightmare', /level .*nightmare/],
    ['?kept=elsewhere', /kept in the browser that made it/],
  ])('%s names its bad part, on a page that still works', async (link, message) => {
    const player = await visit(link);
    expect(player.error).toMatch(message);
    expect((await player.win()).mode.kind).toBe('won');
  });

  test('that is mutated opens a maze or says what is wrong, and a fair share do each', async () => {
    const maze = mazeOf({ seed: 'fault', size: '5x4' });
    const links = [
      `?seed=fault&size=5x4&level=easy#ghost=${writeGhost(wander(maze, 0))}`,
      `?tab=make#maze=${packMaze(maze)}`,
      '?seed=a&size=12&shape=hex&algo=hybrid&inner=prim&mask=heart&loops=10',
      '?seed=a&size=6&tab=learn&watch=solvers&compare=dfs,bfs&step=9',
      '?seed=a&size=6&tab=learn&watch=distance&from=7',
      '?daily=2027-01-04',
      '?journey=33&tab=learn&watch=answer',
      '?seed=a&size=4&rules=keys&challenge=9&view=inside',
      '?seed=a&size=5&terrain=40&tab=learn&solver=astar&weight=2&diagonal=1&predict=1',
      '?seed=a&size=3x2&mask=cells1.3x2.0114',
    ];
    const random = new Random('links', 'test');
    let refused = 0;
    for (let count = 0; count < 200; count++) {
      const link = random.pick(links);
      const at = 1 + random.below(link.length - 1);
      const stray = random.pick(['', '%', '0', '-', '&', '=', '#', '.', 'é', '%00', '999999']);
      const mutated =
        link.slice(0, at) + stray + (random.chance(20) ? '' : link.slice(at + random.below(3)));
      const player = await visit(mutated);
      const { state, mode } = player;
      expect(player.error ?? '', mutated).not.toMatch(/went wrong|undefined|NaN/);
      expect([state.current.maze.grid.cellCount > 1, mode.kind !== 'opening'], mutated).toEqual([
        true,
        true,
      ]);
      if (state.error) refused++;
    }
    expect(Math.min(refused, 200 - refused)).toBeGreaterThan(40);
  });
});
