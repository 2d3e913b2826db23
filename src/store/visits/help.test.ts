import { describe, expect, test } from 'vitest';
import { acceptHelp } from '../help.ts';
import { teach } from '../learn/lesson.ts';
import { seek } from '../learn/playback.ts';
import { changeEditor, rework, undoEdit } from '../make/editor.ts';
import { exportMaze, exportWorksheet } from '../make/exporting.ts';
import { refreshPreview } from '../make/preview.ts';
import { newMaze, openDaily } from '../mazes/recipes.ts';
import { closeDialog } from '../messages.ts';
import { leaveSolve, showHint, solve } from '../play/aids.ts';
import { restart } from '../play/restart.ts';
import { shareResult } from '../share.ts';
import { showTab } from '../tabs.ts';
import { FORKED, visit } from '../testing.ts';

const LINK = '?seed=help&size=5x4';

const inMake = (changes, then?) => async (player) => {
  await (await player.do(showTab, 'make')).do(changeEditor, changes);
  await player.browser.pass(100);
  if (then) await (await player.do(...then)).browser.pass(100);
};

const SHOW_THE_WAY = {
  Hint: (player) => player.do(showHint),
  Solve: (player) => player.do(solve),
  'a solver’s step': async (player) => (await player.do(showTab, 'learn')).do(seek, 1),
  'a comparison': (player) => player.do(teach, { watch: 'solvers' }),
  Distance: (player) => player.do(teach, { watch: 'distance' }),
  'the editor’s path': inMake({ showPath: true }),
  'the path on an edit of it': async (player) => {
    await (await player.do(showTab, 'make')).toggleWall(1);
    await player.do(changeEditor, { showPath: true });
    if (!player.state.dialog) await player.do(undoEdit);
  },
  'a preview of the solution': inMake({
    section: 'export',
    exporting: { format: 'svg', solution: true },
  }),
  'a file with the solution': inMake({ exporting: { format: 'graph', solution: true } }, [
    exportMaze,
  ]),
  'a page of answers': inMake({ section: 'worksheet', worksheet: { count: 1 } }, [
    refreshPreview,
    1,
  ]),
  'a worksheet with answers': inMake({ worksheet: { count: 1 } }, [exportWorksheet]),
};

const SHOW_NOTHING = {
  'Learn at its start': (player) => player.do(showTab, 'learn'),
  'a generator': (player) => player.do(teach, { watch: 'generator' }),
  'a plain export': inMake({ section: 'export' }, [exportMaze]),
  'a page of mazes': inMake({ section: 'worksheet' }),
  'answers to other mazes': inMake({ worksheet: { count: 1, level: 'easy' } }, [exportWorksheet]),
};

describe.each(Object.entries(SHOW_THE_WAY))('%s', (_, look) => {
  test('is help, which sticks through Restart and a reload', async () => {
    const player = await visit(LINK);
    await look(player);
    player.tab.close();
    const again = await (await visit(LINK, player.browser)).walk(1);
    await (await again.do(restart)).win();
    expect(again.record).toMatchObject({ first: { helped: true }, best: undefined });
  });

  test('on the daily is asked about first, and costs nothing where the answer is no', async () => {
    const player = await visit('?daily=today');
    await look(player);
    expect([player.state.dialog?.kind, player.tab.downloads]).toEqual(['help', []]);
    await (await (await player.do(closeDialog)).do(undoEdit)).do(showTab, 'play');
    expect((await player.win()).state.profile.dailies).toEqual(['2027-01-04']);
  });
});

test.each(Object.entries(SHOW_NOTHING))('%s is no help', async (_, look) => {
  const player = await visit(LINK);
  await look(player);
  expect([player.record.helped, player.state.error]).toEqual([undefined, undefined]);
});

test('Solve on the daily, Restart and a win is "with help", and no streak', async () => {
  const player = await (await visit('?daily=today')).do(solve);
  expect((await player.do(acceptHelp)).mode).toMatchObject({
    kind: 'solve',
    playback: { playing: true },
  });
  await (await player.do(leaveSolve)).do(restart);
  await (await (await player.reload()).win(3)).do(shareResult);
  expect(player.shared.text).toContain('🧶 0:03 with help\n');
  expect([player.state.profile.dailies, player.record.best]).toEqual([[], undefined]);
});

test.each([newMaze, openDaily])(
  'the distances of a new maze wait, also after a reload',
  async (open) => {
    const player = await visit(`${LINK}&tab=learn&watch=distance`);
    expect(player.mode.distances).toBeDefined();
    for (const step of [() => player.do(open), () => player.reload()]) {
      await step();
      expect([player.mode, player.record.helped, player.state.dialog]).toEqual([
        { kind: 'distance' },
        undefined,
        undefined,
      ]);
    }
    await (await player.do(teach, {})).do(acceptHelp);
    expect([player.mode.distances.farthest > 0, player.record.helped]).toEqual([true, true]);
  },
);

test('a link to a step of the daily’s solution asks too, and leaves a maze to play', async () => {
  const player = await visit('?daily=today&tab=learn&step=30');
  expect([player.state.dialog.kind, player.mode.playback.position]).toEqual(['help', 0]);
  expect((await player.do(acceptHelp)).mode.playback.position).toBe(30);
});

test('a look at the solution after a win takes nothing away', async () => {
  const player = await (await visit(LINK)).win(9);
  await (await player.do(teach, { solver: 'bfs' })).do(seek, 9);
  await (await player.do(showTab, 'play')).do(restart);
  expect((await player.do(showTab, 'learn')).mode.playback.position).toBe(0);
  await (await player.do(showTab, 'play')).win(4);
  expect(player.record.best.time).toBe(4000);
});

test('the path that follows your own strokes is no help, and goes when they are undone', async () => {
  const player = await (await visit(`?tab=make${FORKED}`)).do(rework, 'blank');
  await player.toggleWall();
  expect([player.state.editor.showPath, player.record.helped]).toEqual([true, undefined]);
  await (await player.do(undoEdit)).do(undoEdit);
  expect([player.state.editor.showPath, player.record.helped]).toEqual([false, undefined]);
});

test('help in one tab counts in another', async () => {
  const player = await (await visit(LINK)).walk(1);
  await (await visit(LINK, player.browser)).do(solve);
  expect((await player.win()).mode.result.helped).toBe(true);
});

test('the daily asks first under its bare recipe too', async () => {
  const { link } = await visit('?daily=today');
  const player = await (await visit(link.replace(/&daily=.*/, ''))).do(showHint);
  expect([player.link, player.state.dialog.kind]).toEqual([link, 'help']);
});
