import { expect, test } from 'vitest';
import { shortestWin } from '../../core/distances.ts';
import { pathOf } from '../../core/rules/lines.ts';
import { solveMaze } from '../../core/solve.ts';
import { Mark } from '../../core/trace/board.ts';
import { parseMaze } from '../../formats/read/parse.ts';
import { toText } from '../../formats/write/text.ts';
import { inWords } from '../../messages/phrase.ts';
import { acceptHelp } from '../help.ts';
import { giveAnswer, openAnswerMaze, typeAnswer } from '../learn/answer.ts';
import { answerOf, storedAnswers } from '../learn/kept-answer.ts';
import { teach } from '../learn/lesson.ts';
import { seek } from '../learn/playback.ts';
import { exportMaze } from '../make/exporting.ts';
import { newMaze, openDaily } from '../mazes/recipes.ts';
import { showTab } from '../tabs.ts';
import { FORKED, visit } from '../testing.ts';
import { viewer } from '../views/views.ts';

const LOOPED = ['#######', '#S    #', '# ### #', '#    E#', '#######', '#  ####', '#######'];

async function checking(link, answer?) {
  const student = await (await visit(link)).do(teach, { watch: 'answer' });
  return answer ? student.do(giveAnswer, answer) : student;
}

const pane = (student) => viewer()(student.state)[0];
const thread = (student) => pane(student).scene.board.thread();
const said = ({ mode, state }) =>
  mode.check.says.map((each) => inWords(state.words, each)).join(' ');
/** Cells of the forked maze, as x,y. */
const places = (...cells) => cells.map((cell) => `${cell % 4},${cell >> 2}`).join('\n');
const solved = ({ maze }) => toText(maze, { style: 'tiles', path: solveMaze(maze).path });

test('the maze goes out as tiles, which is no help, and comes back with a path, which is', async () => {
  const student = await (
    await checking('?seed=own&size=6x5')
  ).do(exportMaze, { format: 'tiles', solution: false });
  expect(await student.tab.downloads[0].text()).toBe(toText(student.maze, { style: 'tiles' }));
  expect(student.record.helped).toBeUndefined();
  await student.do(giveAnswer, solved(student));
  expect(said(student)).toMatch(/valid.*No path is shorter/);
  expect(thread(student)).toEqual(solveMaze(student.maze).path);
  expect(student.record.helped).toBe(true);
});

test.each(['?lesson=swamp', '?lesson=astar', '?seed=own&size=6x5&loops=50&terrain=40'])(
  'the terrain of %s goes out with the maze, and a path drawn on it is priced',
  async (link) => {
    const student = await (
      await checking(link)
    ).do(exportMaze, { format: 'tiles', solution: false });
    const { maze } = student;
    const text = await student.tab.downloads[0].text();
    expect(text).toBe(toText(maze, { style: 'tiles' }));
    expect(parseMaze(text).costs).toEqual(maze.costs);
    const { path } = solveMaze(maze, { solver: 'dijkstra' });
    await student.do(giveAnswer, toText(maze, { style: 'tiles', path }));
    expect(student.mode.check.says.at(-1).code).toBe('checking.verdicts.cheapest');
  },
);

test('a daily asks before the path is drawn', async () => {
  const student = await (await (await visit()).do(openDaily)).do(teach, { watch: 'answer' });
  await student.do(giveAnswer, solveMaze(student.maze).path.join(' '));
  expect([student.mode.check.outcome, student.state.dialog.kind]).toEqual(['valid', 'help']);
  expect(thread(student)).toEqual([]);
  expect(thread(await student.do(acceptHelp))).toEqual(solveMaze(student.maze).path);
});

test('typing is checked once it pauses, and the thread ends at the first bad step', async () => {
  const student = await checking(FORKED);
  await student.do(typeAnswer, places(0, 1));
  await student.do(typeAnswer, places(0, 1, 2, 6, 10));
  expect(student.mode.playback).toBeUndefined();
  await student.browser.pass(300);
  expect(thread(student)).toEqual([0, 1, 2]);
  expect(pane(student)).toMatchObject({ fault: { from: 2, to: 6 }, wide: false });
  expect(pane(await student.do(seek, 1)).fault).toBeUndefined();
});

test('a path that is drawn through a wall is a bad step, not another maze', async () => {
  const student = await checking(FORKED);
  const rows = toText(student.maze, { style: 'tiles' }).split('\n');
  for (const y of [2, 3, 4]) rows[y] = `${rows[y][0]}*${rows[y].slice(2)}`;
  rows[5] = '#******E#';
  await student.do(giveAnswer, rows.join('\n'));
  expect(pane(student).fault).toEqual({ from: 4, to: 8 });
});

test.each([
  ['with its backtracks', [0, 4, 0, 1, 5, 6, 5, 1, 2, 3, 7, 11], Mark.Abandoned],
  ['without its backtracks', [0, 4, 1, 5, 6, 2, 3, 7, 11], Mark.Abandoned],
  ['breadth first', [0, 1, 4, 2, 5, 3, 6, 7, 11], Mark.Visited],
])('a search %s plays back, alone and in Compare', async (_, cells, mark) => {
  const student = await checking(FORKED, places(...cells));
  const { scene, fault } = pane(student);
  expect([thread(student), fault]).toEqual([[0, 1, 2, 3, 7, 11], undefined]);
  expect([4, 5, 6, 8].map((cell) => scene.board.mark(cell))).toEqual([mark, mark, mark, Mark.None]);

  await (await student.do(teach, { watch: 'solvers', yours: true })).reload();
  const captions = viewer()(student.state).map(({ caption }) => caption);
  expect([captions[0], captions.length]).toEqual(['Your program', 3]);
  expect(student.mode.playback.tracks[0].search).toMatchObject({ visited: 9, moves: 5 });
});

test.each(['keys', 'ice', 'minotaur'])('the moves of a %s puzzle are acted out', async (rules) => {
  const student = await checking(`?seed=own&size=6x6&rules=${rules}`);
  const line = shortestWin(student.maze, student.run.state);
  const path = pathOf(student.run.rules, line);
  await student.do(giveAnswer, path.map((cell) => `${cell % 6},${Math.floor(cell / 6)}`).join(' '));
  expect([student.mode.check.outcome, pane(student).scene.line]).toEqual(['valid', line]);
});

test('an answer stays with its maze, through Play, a reload, another maze and Back', async () => {
  const student = await checking('?seed=own&size=6x5');
  const { path } = solveMaze(student.maze);
  await student.do(giveAnswer, new File([solved(student)], 'out.txt'));
  await (await student.do(showTab, 'play')).do(showTab, 'learn');
  expect(thread(student)).toEqual(path);
  expect(student.link).toMatch(/&watch=answer$/);
  expect(thread(await student.reload())).toEqual(path);
  await student.do(newMaze);
  expect([answerOf(student.state), student.mode.check]).toEqual(['', {}]);
  await student.do(giveAnswer, 'RRDD');
  await student.travel(-1);
  expect(thread(student)).toEqual(path);
  expect(thread(await student.reload())).toEqual(path);
  await student.travel(1);
  expect(answerOf(student.state)).toBe('RRDD');
});

test('the oldest answers make room in the store', async () => {
  const student = await visit('?seed=own&size=3x3');
  for (const letter of 'abcdef') {
    await (await student.do(newMaze)).do(typeAnswer, letter.repeat(90_000));
  }
  expect(
    storedAnswers(student.app.texts)
      .map(([, text]) => text[0])
      .join(''),
  ).toBe('fedcb');
});

test('a path alone shows no cells visited in Compare, which explains its length', async () => {
  const student = await checking(FORKED, 'RRRRRRDDDD');
  await student.do(teach, { watch: 'solvers', yours: true });
  const [{ search, recount }] = student.mode.playback.tracks;
  expect(search).toMatchObject({ visited: undefined, moves: 5 });
  expect(inWords(student.state.words, recount)).toMatch(/in cells.*5 for your 10 moves in tiles/);
});

test('another maze is offered, and once open shows its loop and what is cut off', async () => {
  const student = await checking(FORKED, LOOPED.join('\n'));
  const before = student.link;
  expect(student.mode.check.outcome).toBe('another');
  await student.do(openAnswerMaze);
  expect(said(student)).toMatch(/not perfect.*1 loop.*2 tiles cut off/);
  const { board } = pane(student).scene;
  expect([board.mark(9), board.mark(36)]).toEqual([Mark.OtherFrontier, Mark.Filled]);
  expect(student.record.helped).toBeUndefined();
  await student.travel(-1);
  expect(student.link).toBe(before);
});

test('the path in another maze is checked once that is open', async () => {
  const drawing = LOOPED.with(1, '#S****#').with(2, '# ###*#').join('\n');
  const student = await (await checking(FORKED, drawing)).do(openAnswerMaze);
  expect(thread(student)).toEqual([8, 9, 10, 11, 12, 19, 26]);
});

test('a long answer is held as a file and not stored; one that is no answer says why', async () => {
  const student = await checking(FORKED, `${'RL'.repeat(60_000)}RRRDD`);
  expect(answerOf(student.state)).toBeInstanceOf(File);
  expect([student.mode.check.outcome, student.app.texts.names()]).toEqual([
    'valid',
    expect.not.arrayContaining(['answer']),
  ]);
  await student.do(giveAnswer, 'Segmentation fault');
  expect(said(student)).toContain('found no path in the answer');
  expect([student.mode.playback, student.error]).toEqual([undefined, undefined]);
});
