// What a player may do next, for the model test.
import { shortestWin } from '../../core/distances.ts';
import { slotsOf } from '../../core/grid/slots.ts';
import type { Random } from '../../core/random.ts';
import { pathOf } from '../../core/rules/lines.ts';
import { ARROWS } from '../../game/steering.ts';
import { giveAnswer, openAnswerMaze } from '../learn/answer.ts';
import { finishSketch, sketchLesson } from '../learn/hands-on.ts';
import { teach } from '../learn/lesson.ts';
import { seek } from '../learn/playback.ts';
import { predict, setPredicting } from '../learn/predict.ts';
import { changeEditor, chooseRules, redoEdit, rework, undoEdit } from '../make/editor.ts';
import { keepSketch, sketch } from '../make/sketch.ts';
import { openJourney } from '../mazes/by-name.ts';
import { changeView } from '../mazes/change-view.ts';
import { changeRecipe, newMaze, openDaily } from '../mazes/recipes.ts';
import { showChooser } from '../messages.ts';
import { deleteItem, duplicateItem, openItem, renameItem, restoreItem } from '../mine/actions.ts';
import { correct, undoCorrection } from '../picture/correcting.ts';
import { adoptMaze, closePicture, openFile } from '../picture/opening.ts';
import { solvePicture } from '../picture/solving.ts';
import { centreOf, RULED, SIDE } from '../picture/testing.ts';
import { leaveSolve, showHint, solve } from '../play/aids.ts';
import { toggleMap } from '../play/inside.ts';
import { press, undo, wait, walkTo } from '../play/moves.ts';
import { raceBest, restart } from '../play/restart.ts';
import { changeSettings } from '../profile.ts';
import { showTab } from '../tabs.ts';
import { cancelWork } from '../work.ts';

/** The smallest level of each set of rules and each view. */
const LEVELS = [1, 9, 25, 33, 41, 49];

const SMALL = { size: '3x3', shape: 'square', mask: '', rules: 'none' };

const WITHOUT_INPUT = [
  [undo, wait, restart, raceBest, showHint, solve, leaveSolve, toggleMap],
  [newMaze, openDaily, closePicture, openAnswerMaze],
].flat();

/** Each action by its name. */
export function actionsOf(player, random: Random) {
  const doing =
    (action, ...input) =>
    () =>
      player.do(action, ...input);
  const onTab = (tab, act) => async () =>
    (await player.do(showTab, tab)).mode.kind === tab && act();
  const inMake = (act) => onTab('make', act);
  const onPicture = (act) => async () => {
    if (player.mode.kind !== 'picture') await player.do(openFile, RULED);
    return act();
  };
  const withItem = (act) => async () => {
    const items = await player.mine();
    if (items.length > 0) await act(random.pick(items));
    await player.do(showChooser);
  };
  const { run, maze } = player;
  const cell = random.pick([...maze.passages.keys()].filter((each) => maze.grid.has(each)));
  const way = shortestWin(maze, run.rules.start);
  const answer = (way ? pathOf(run.rules, way) : []).slice(0, random.pick([3, Infinity])).join(' ');
  const size = { columns: 2 + random.below(4), rows: 2 + random.below(4) };
  const edit = random.pick([
    { does: random.pick(['move-start', 'add-goal', 'remove-goal', 'exclude']), cell },
    { does: 'add-piece', kind: random.pick(['key', 'door', 'minotaur']), pair: 0, cell },
    { does: 'terrain', cost: 3, cell },
  ]);
  return {
    stray() {
      const exits = slotsOf(maze.passages[run.cell]);
      return (
        exits.length > 0 && player.do(walkTo, maze.grid.neighbour(run.cell, random.pick(exits)))
      );
    },
    press: doing(press, random.pick(ARROWS), random.chance(30)),
    play: doing(showTab, 'play'),
    win: onTab('play', () => shortestWin(player.maze, player.run.state) && player.walk()),
    ...Object.fromEntries(WITHOUT_INPUT.map((each) => [each.name, doing(each)])),
    recipe: doing(changeRecipe, { ...SMALL, seed: random.pick(['a', 'b']) }),
    journey: doing(openJourney, random.pick(LEVELS)),
    view: doing(changeView, random.pick(['map', 'map', 'fog', 'inside'])),
    learn: doing(showTab, 'learn'),
    teach: doing(teach, { watch: random.pick(['solver', 'distance', 'solvers']) }),
    seek: doing(seek, random.below(5)),
    predict: async () => (await player.do(setPredicting, random.chance(70))).do(predict, cell),
    answer: async () =>
      (await player.do(teach, { watch: 'answer' })).do(
        giveAnswer,
        random.pick([answer, answer, 'no path', '#####\n#S*E#\n#####']),
      ),
    handsOn: onTab('learn', async () => {
      if (player.state.lesson.watch !== 'solver') return;
      await (await player.do(sketchLesson, [edit])).do(finishSketch, random.chance(20));
    }),
    settings: doing(changeSettings, { sound: random.chance(20) }),
    wall: inMake(() => player.maze.grid.has(0) && player.toggleWall(random.below(2))),
    edit: inMake(async () => (await player.do(sketch, [edit])).do(keepSketch)),
    rules: inMake(doing(chooseRules, random.pick(['none', 'keys', 'ice', 'minotaur']))),
    history: inMake(doing(random.pick([undoEdit, redoEdit]))),
    blank: inMake(doing(rework, 'blank')),
    resize: inMake(doing(rework, 'resize', maze.grid.layout.lattice && size)),
    showPath: inMake(doing(changeEditor, { showPath: random.chance(50) })),
    picture: onPicture(
      random.pick([
        doing(correct, { [random.pick(['from', 'to'])]: centreOf(random.below(SIDE * SIDE)) }),
        ...[undoCorrection, solvePicture, adoptMaze].map((each) => doing(each)),
      ]),
    ),
    reload: () => player.reload(),
    travel: () => player.travel(random.pick([-1, -1, 1])),
    async interrupt() {
      player.browser.stalled.jobs = true;
      await player.do(random.pick([newMaze, solve]));
      await player.do(random.pick([cancelWork, newMaze, solve]));
      player.browser.stalled.jobs = false;
    },
    open: withItem((item) => player.do(openItem, item)),
    rename: withItem((item) => player.do(random.pick([renameItem, duplicateItem]), item, '<b>é')),
    deleteAndUndo: withItem(async (item) => {
      await player.do(deleteItem, item);
      await player.do(
        restoreItem,
        player.state.mine.items.find(({ id }) => id === item.id),
      );
    }),
  };
}

/** The names that come up more often than the rest. */
export const COMMON = [
  ...Array(4).fill('stray'),
  ...Array(3).fill(['play', 'win']).flat(),
  ...'press press recipe recipe journey undo wall reload reload'.split(' '),
];
