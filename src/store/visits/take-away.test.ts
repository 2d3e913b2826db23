import { expect, test } from 'vitest';
import { themes } from '../../draw/themes.ts';
import { partsOf } from '../../formats/link.ts';
import { iframeText } from '../address/embedding.ts';
import { seek, setSpeed, skipToBacktrack } from '../learn/playback.ts';
import { lessonRefusal } from '../learn/refusal.ts';
import { savePlayback } from '../learn/saving.ts';
import { newMaze } from '../mazes/recipes.ts';
import { Browser, FORKED, visit } from '../testing.ts';
import { cancelWork } from '../work.ts';

const MAZE = '?seed=fox&size=12x8';
const LESSON = `${MAZE}&tab=learn`;
const ODD_SEED = '"><img src=x>&../';

test('an embedded game neither takes up nor changes what the visitor has stored', async () => {
  const { browser } = await (await visit(MAZE)).walk(3);
  await browser.pass(1000);
  const stored = structuredClone([browser.texts, browser.database]);
  expect((await visit('?embed=1', browser)).maze.recipe.seed).not.toBe('fox');
  const guest = await visit(`${MAZE}&embed=1`, browser);
  expect(guest.run.moves).toEqual([]);
  await guest.win();
  expect(guest.mode.kind).toBe('won');
  expect([browser.texts, browser.database]).toEqual(stored);
});

test('an embedded page needs no storage, stays embedded, and adds nothing to the history', async () => {
  const browser = new Browser();
  browser.room = { texts: null, database: null };
  const guest = await visit(`${MAZE}&embed=1&tab=make`, browser);
  await guest.win();
  await guest.do(newMaze);
  expect([guest.mode.kind, guest.error, guest.state.cannotSave]).toEqual([
    'play',
    undefined,
    false,
  ]);
  expect(guest.tab.history.links).toEqual([expect.stringContaining('embed=1')]);
});

test('an embedded lesson opens no dialog, which would take the focus from its host', async () => {
  const guest = await visit('?daily=today&tab=learn&step=5&embed=1');
  expect([guest.state.dialog, guest.mode.playback.position]).toEqual([undefined, 5]);
});

test('a seed stays text in the code to embed and in the name of a file', async () => {
  const at = await visit(`?seed=${encodeURIComponent(ODD_SEED)}&size=5&tab=learn&step=7`);
  const [, link] = /^<iframe src="[^?]*([^"<>]*)"[^<>]*><\/iframe>$/.exec(iframeText(at.app));
  expect(partsOf(link)).toMatchObject({ seed: ODD_SEED, step: '7', embed: '1' });
  await at.do(savePlayback, 'svg');
  expect(at.tab.downloads[0].name).toBe('maze-img-src-x-7.svg');
});

test('a saved step is the one that is showing', async () => {
  const at = await visit(`${LESSON}&step=5`);
  await at.do(savePlayback, 'svg');
  await at.do(seek, Infinity);
  await at.do(savePlayback, 'svg');
  const texts = await Promise.all(at.tab.downloads.map((file) => file.text()));
  expect(texts.map((text) => text.includes(themes.light.found))).toEqual([false, true]);
});

test('a GIF of a search counts as help, and can be cancelled', async () => {
  const at = await visit(LESSON);
  expect(at.record.helped).toBeFalsy();
  at.browser.stalled.jobs = true;
  await at.do(savePlayback, 'gif');
  expect([at.record.helped, at.state.busy.label.code]).toEqual([true, 'takeAway.filming']);
  at.browser.stalled.jobs = false;
  await at.do(cancelWork);
  expect([at.tab.downloads, at.error, at.state.busy]).toEqual([[], undefined, undefined]);
});

test('a comparison goes at the pace of the next to finish, until a speed is chosen', async () => {
  const at = await visit(`${LESSON}&watch=solvers&compare=bfs,iddfs`);
  expect(at.mode.playback.speed).toBe(8);
  await at.do(seek, at.mode.playback.tracks[0].cursor.length);
  expect(at.mode.playback.speed).toBeGreaterThan(60);
  await at.do(setSpeed, 2);
  await at.do(seek, 1);
  expect(at.mode.playback.speed).toBe(2);
});

test('with no backtrack left, the jump to the next stays put and says so', async () => {
  const at = await visit(`${LESSON}&step=58`);
  await at.do(skipToBacktrack);
  expect([at.mode.playback.position, at.notice]).toEqual([58, 'No backtrack is left.']);
});

test('Build is known to be refused on a maze without a recipe', async () => {
  const { maze, state } = await visit(FORKED);
  expect(lessonRefusal(maze, state.lesson)).toBeUndefined();
  expect(lessonRefusal(maze, { ...state.lesson, watch: 'generator' }).code).toBe(
    'studying.noGenerator',
  );
});
