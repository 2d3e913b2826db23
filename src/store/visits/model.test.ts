import { expect, test } from 'vitest';
import { shortestPath } from '../../core/distances.ts';
import { slotsOf } from '../../core/grid/slots.ts';
import { Random } from '../../core/random.ts';
import { addressOf } from '../address/address.ts';
import { acceptHelp, showsTheWay } from '../help.ts';
import { teach } from '../learn/lesson.ts';
import { seek } from '../learn/playback.ts';
import { changeEditor, redoEdit, rework, undoEdit } from '../make/editor.ts';
import { changeRecipe, newMaze, openDaily } from '../mazes/recipes.ts';
import { closeDialog, showChooser } from '../messages.ts';
import { openItem } from '../mine/actions.ts';
import { leaveSolve, showHint, solve } from '../play/aids.ts';
import { undo, walkTo } from '../play/moves.ts';
import { raceBest, restart } from '../play/restart.ts';
import { changeSettings } from '../profile.ts';
import { ownEntries } from '../storage/own-mazes.ts';
import { showTab } from '../tabs.ts';
import { Browser, visit } from '../testing.ts';
import { viewer } from '../views/views.ts';
import { cancelWork } from '../work.ts';

// A longer run: MODEL_SEEDS=200 npx vitest run model
const SEEDS = Number(process.env.MODEL_SEEDS ?? 4);
const ACTIONS = 200;

/** What a player who took notes would know of a maze: no storage, no merging, no tabs. */
const UNKNOWN = { helped: false, first: undefined, best: undefined, slots: [] };

function actionsOf(player, random: Random) {
  const doing =
    (action, ...input) =>
    () =>
      player.do(action, ...input);
  const inMake = (act) => async () =>
    (await player.do(showTab, 'make')).mode.kind === 'make' && act();
  const stray = () => {
    const { run, maze } = player;
    const exits = slotsOf(maze.passages[run.cell]);
    return exits.length > 0 && player.do(walkTo, maze.grid.neighbour(run.cell, random.pick(exits)));
  };
  const interrupted = async (start) => {
    player.browser.stalled.jobs = true;
    await (await player.do(start)).do(random.pick([cancelWork, newMaze, solve]));
    player.browser.stalled.jobs = false;
  };
  return [
    ...Array(5).fill(stray),
    ...Array(3).fill(() => player.do(showTab, 'play')),
    ...Array(3).fill(
      async () => shortestPath(player.maze) && (await player.do(showTab, 'play')).walk(),
    ),
    ...[undo, undo, restart, raceBest, showHint, solve, leaveSolve, newMaze, openDaily].map(
      (each) => doing(each),
    ),
    ...Array(3).fill(
      doing(changeRecipe, {
        seed: random.pick(['a', 'b']),
        size: '3x3',
        shape: 'square',
        mask: '',
      }),
    ),
    doing(showTab, 'learn'),
    doing(teach, { watch: random.pick(['solver', 'distance', 'solvers']) }),
    doing(seek, random.below(5)),
    doing(changeSettings, { sound: random.chance(20) }),
    ...Array(2).fill(inMake(() => player.toggleWall(random.below(2)))),
    inMake(doing(random.pick([undoEdit, redoEdit]))),
    inMake(doing(rework, 'blank')),
    inMake(doing(changeEditor, { showPath: random.chance(50) })),
    ...Array(2).fill(() => player.reload()),
    () => player.travel(random.pick([-1, -1, 1])),
    () => interrupted(random.pick([newMaze, solve])),
    async () => {
      const items = await player.mine();
      return items.length > 0 ? player.do(openItem, random.pick(items)) : player.do(showChooser);
    },
  ];
}

/** Takes notes of what a tab shows, as it shows it. */
function observe(app, model, acting) {
  app.subscribe((state, before) => {
    const { current, attempt, mode } = state;
    if (!current) return;
    const known = { ...(model.get(current.key) ?? UNKNOWN) };
    const slots = attempt.run.moves.map(({ slot }) => slot);
    const shownAnew = !showsTheWay(before) || current.record.helped;
    const drawing = mode.kind === 'make' && state.editor.past.length > 0;
    if (showsTheWay(state) && !attempt.outcome && !drawing && shownAnew) known.helped = true;
    if (current.original?.record.helped) {
      const { key } = current.original;
      model.set(key, { ...(model.get(key) ?? UNKNOWN), helped: true });
    }

    const sameMaze = current.key === before.current?.key && before.mode.kind !== 'opening';
    if (sameMaze && acting(app) && attempt !== before.attempt && mode.kind !== 'make') {
      const won = attempt.outcome && attempt.run === before.attempt.run && !before.attempt.outcome;
      const result = won && { time: attempt.run.moves.at(-1).time, helped: known.helped };
      if (won) known.first ??= result;
      if (won && !known.helped) known.best = Math.min(known.best ?? Infinity, result.time);
      known.slots = attempt.outcome ? [] : slots;
    }
    model.set(current.key, known);
  });
}

function expectTrue(player, model, trail) {
  const { state, record, run, link } = player;
  const known = model.get(state.current.key) ?? UNKNOWN;
  const first = record.first && { time: record.first.time, helped: !!record.first.helped };
  const slots = state.attempt.outcome ? [] : run.moves.map(({ slot }) => slot);
  expect({ first, best: record.best?.time, slots }, trail).toEqual({ ...known, helped: undefined });
  if (known.helped) expect(record.helped, trail).toBe(true);
  expect([state.busy, addressOf(state), viewer()(state).length > 0], trail).toEqual([
    undefined,
    link,
    true,
  ]);
  expect(player.error ?? '', trail).not.toMatch(/went wrong|set aside|could not|undefined/);
}

test.each(Array.from({ length: SEEDS }, (_, seed) => seed))(
  'random actions and reloads in two tabs lose nothing and claim nothing false: %i',
  async (seed) => {
    const random = new Random(String(seed), 'model');
    const browser = new Browser(String(seed));
    const players = [
      await visit('?seed=a&size=3x3', browser),
      await visit('?seed=a&size=3x3', browser),
    ];
    const model = new Map();
    /** The keys of drawings that were left for another maze, and so must be under Mine. */
    const drawings = new Set();
    const observed = new WeakSet();
    let player;
    for (let done = 0; done < ACTIONS; done++) {
      player = random.pick(players);
      if (!observed.has(player.app)) observe(player.app, model, (app) => app === player.app);
      observed.add(player.app);
      const { own, serial } = player.state.current;
      const index = random.below(actionsOf(player, random).length);
      await actionsOf(player, random)[index]();
      await browser.pass(500);
      while (player.state.dialog)
        await player.do(
          player.state.dialog.kind === 'help' && random.chance(50) ? acceptHelp : closeDialog,
        );
      await browser.pass(500);

      const trail = `action ${index}, number ${done}`;
      for (const each of players) expectTrue(each, model, trail);
      const { current, editor } = player.state;
      if (own && current.serial !== serial) drawings.add(own.id);
      // Only an edit or its Undo may change or remove one.
      if (editor.past.length + editor.future.length > 0 && own) drawings.delete(own.id);
      const entries = ownEntries(player.app);
      await browser.settle();
      const stored = await entries;
      expect(
        stored.map(({ id }) => id),
        trail,
      ).toEqual(expect.arrayContaining([...drawings]));
      if (own?.key !== current.key && !current.maze.recipe) {
        expect(
          stored.map(({ key }) => key),
          trail,
        ).toContain(current.key);
      }
    }
    const notes = [...model.values()];
    expect([notes.some(({ first }) => first), notes.some(({ helped }) => helped)]).toEqual([
      true,
      true,
    ]);
  },
);
