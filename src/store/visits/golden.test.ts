import { expect, test } from 'vitest';
import { mazeHash } from '../../core/testing.ts';
import pinned from '../../formats/maze/fixtures/mazes-v2.json';
import save from '../../formats/save/fixtures/save-v2-full.json';
import { mutations } from '../../game/testing.ts';
import { giveAnswer } from '../learn/answer.ts';
import { openItem } from '../mine/actions.ts';
import { facingOf } from '../play/inside.ts';
import { importSave } from '../storage/transfer.ts';
import { FORKED, visit } from '../testing.ts';

// What a release has written opens for ever. Add cases, and never change one.

const SAVE = JSON.stringify(save);
const importing = async (text) => (await visit('?seed=a&size=2')).do(importSave, new Blob([text]));

test('a save of version 2 brings its stars, views, own mazes and runs', async () => {
  const { browser, state } = await importing(SAVE);
  const at = (link) => visit(link, browser);
  expect(state.profile.stars).toEqual([0, 0, 0, 0, 0, 0, 0, 0, 3]);
  expect((await at('?journey=9')).record.best).toMatchObject({ time: 1000, way: 'ice' });
  expect((await at('?seed=mist&size=4x4&view=fog')).record.best.time).toBe(3000);
  const inside = await at('?seed=hall&size=4x4&view=inside');
  expect([inside.run.moves.length, facingOf(inside.state)]).toEqual([2, 0]);
  const own = [];
  for (const item of (await inside.mine()).filter((each) => each.own)) {
    const { maze, record } = await inside.do(openItem, item);
    own.push([mazeHash(maze), record.run?.count, record.best?.time]);
  }
  expect(own).toEqual([
    [pinned[2].hash, 2, undefined],
    [pinned[3].hash, undefined, 4000],
  ]);
});

test('that save, mutated, is refused or imported, and all that it brings opens', async () => {
  const texts = mutations(SAVE, 30);
  let imported = 0;
  for (const text of texts) {
    const player = await importing(text);
    expect(player.error ?? '', text).not.toMatch(/went wrong|undefined|NaN/);
    if (player.error) continue;
    imported++;
    for (const item of await player.mine()) {
      expect((await player.do(openItem, item)).error ?? '', text).not.toMatch(/went wrong/);
    }
  }
  expect(imported / texts.length).toBeGreaterThan(0.15);
});

/** Each search's steps in all, and the cell that it is at. */
const momentOf = ({ mode }) =>
  mode.playback.tracks.map(({ cursor }) => `${cursor.length} at ${cursor.board.head}`).join(', ');

test('links to lessons lead to the same moments', async () => {
  const terrain = '?seed=pin&size=6x6&openings=60&terrain=60&tab=learn';
  const links = [
    `${terrain}&solver=dijkstra&step=20`,
    `${terrain}&solver=astar&heuristic=euclidean&weight=2&diagonal=1&step=12`,
    `${terrain}&watch=solvers&compare=greedy,astar&step=9`,
    '?seed=pin&size=4x4&rules=minotaur&challenge=20&tab=learn&solver=bfs&step=15',
    '?seed=pin&size=6x6&tab=learn&solver=bfs&predict=1&step=7',
    '?lesson=swamp',
  ];
  const moments = [];
  for (const link of links) {
    const student = await visit(link);
    expect(student.error).toBeUndefined();
    if (link.includes('step='))
      expect(decodeURIComponent(student.link).split('&').sort()).toEqual(link.split('&').sort());
    moments.push(momentOf(student));
  }
  expect(moments).toMatchInlineSnapshot(`
    [
      "75 at 25",
      "68 at 6",
      "47 at 13, 69 at 13",
      "34 at 15",
      "77 at 7",
      "126 at 39, 116 at 39",
    ]
  `);
});

test('links to Check and to a comparison find the answer that the browser holds', async () => {
  const student = await visit(`?tab=learn&watch=answer${FORKED}`);
  const { browser } = await student.do(giveAnswer, '0 1 2 3 7 11');
  expect((await student.reload()).mode.check.outcome).toBe('valid');
  const link = `?tab=learn&watch=solvers&compare=dfs,bfs&yours=1${FORKED}`;
  const tracksIn = async (where) => (await visit(link, where)).mode.playback.tracks.length;
  expect([await tracksIn(browser), await tracksIn(undefined)]).toEqual([3, 2]);
});
