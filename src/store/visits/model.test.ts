import { expect, test, vi } from 'vitest';
import { Random } from '../../core/random.ts';
import { mazeHash } from '../../core/testing.ts';
import { starsFor } from '../../game/journey/journey.ts';
import { addressOf } from '../address/address.ts';
import { acceptHelp, showsTheWay } from '../help.ts';
import { closeDialog } from '../messages.ts';
import { facingOf } from '../play/inside.ts';
import { ownEntries } from '../storage/own-mazes.ts';
import { Browser, visit } from '../testing.ts';
import { showsInside } from '../views/inside.ts';
import { viewer } from '../views/views.ts';
import { actionsOf, COMMON } from './testing.ts';

vi.mock('../../worker/picture/browser-decoder.ts', () => import('../testing.ts'));

// A longer run: MODEL_SEEDS=200 npx vitest run model
const SEEDS = Number(process.env.MODEL_SEEDS ?? 2);
const FIRST_SEED = Number(process.env.MODEL_FROM ?? 0);
const ACTIONS = 200;

/** What a player who took notes would know of a maze: no storage, no merging, no tabs. */
const UNKNOWN = { helped: false, first: undefined, best: undefined, slots: [] };

/** Takes notes of what a tab shows, as it shows it. */
function observe(app, model, stars, acting) {
  app.subscribe((state, before) => {
    const { current, attempt, mode } = state;
    if (!current) return;
    const known = { ...(model.get(current.key) ?? UNKNOWN) };
    const slots = attempt.run.moves.map(({ slot }) => slot);
    const shownAnew = !showsTheWay(before) || current.record.helped;
    const drawing = mode.kind === 'make' && (state.editor.past.length > 0 || current.own?.drawn);
    if (showsTheWay(state) && !attempt.outcome && !drawing && shownAnew) known.helped = true;
    // What gives a view or a picture's maze away has tests of its own. Here it must stick.
    if ((current.view || state.picture?.helped) && current.record.helped) known.helped = true;
    for (const { key, record } of [current.original, current.onMap].filter(Boolean)) {
      if (record.helped) model.set(key, { ...(model.get(key) ?? UNKNOWN), helped: true });
    }

    const sameMaze = current.key === before.current?.key && before.mode.kind !== 'opening';
    if (sameMaze && acting(app) && attempt !== before.attempt && mode.kind !== 'make') {
      const won = attempt.outcome && attempt.run === before.attempt.run && !before.attempt.outcome;
      const result = won && { time: attempt.run.moves.at(-1).time, helped: known.helped };
      if (won) known.first ??= result;
      if (won && current.journey) {
        const earned = starsFor(current.journey, { moves: slots.length, helped: known.helped });
        stars[current.journey - 1] = Math.max(stars[current.journey - 1] ?? 0, earned);
      }
      if (won && !known.helped) known.best = Math.min(known.best ?? Infinity, result.time);
      known.slots = attempt.outcome ? [] : slots;
    }
    model.set(current.key, known);
  });
}

function expectTrue(player, model, stars, trail) {
  const { state, mode, record, run, link } = player;
  const known = model.get(state.current.key) ?? UNKNOWN;
  const first = record.first && { time: record.first.time, helped: !!record.first.helped };
  const slots = state.attempt.outcome ? [] : run.moves.map(({ slot }) => slot);
  expect({ first, best: record.best?.time, slots }, trail).toEqual({ ...known, helped: undefined });
  expect(state.profile.stars, trail).toEqual(Array.from(stars, (each) => each ?? 0));
  if (known.helped) expect(record.helped, trail).toBe(true);
  const isOnShow = viewer()(state).length > 0 || showsInside(state) || mode.kind === 'picture';
  expect([state.busy, addressOf(state), isOnShow], trail).toEqual([undefined, link, true]);
  expect(player.error ?? '', trail).not.toMatch(/went wrong|set aside|could not|undefined/);
}

/** What a reload must bring back. */
function onScreen({ state, maze, mode }) {
  const { view, journey } = state.current;
  const picture = mode.kind === 'picture' && [state.picture.changes, state.picture.reading.route];
  const facing = state.attempt.began && facingOf(state);
  return { maze: mazeHash(maze), view, journey, picture, facing };
}

test.each(Array.from({ length: SEEDS }, (_, seed) => FIRST_SEED + seed))(
  'random actions and reloads in two tabs lose nothing and claim nothing false: %i',
  async (seed) => {
    const random = new Random(String(seed), 'model');
    const browser = new Browser(String(seed));
    const players = [
      await visit('?seed=a&size=3x3', browser),
      await visit('?seed=a&size=3x3', browser),
    ];
    const model = new Map();
    const stars = [];
    /** The ids of drawings that were left for another maze, and so must be under Mine. */
    const drawings = new Set();
    const observed = new WeakSet();
    const done = [];
    let [player, effective] = [undefined, 0];
    while (done.length < ACTIONS) {
      player = random.pick(players);
      if (!observed.has(player.app)) observe(player.app, model, stars, (app) => app === player.app);
      observed.add(player.app);
      const before = player.state;
      const shown = onScreen(player);
      const actions = actionsOf(player, random);
      // The first maze is won for sure, so that every seed has a result to keep.
      const name = done.length === 0 ? 'win' : random.pick([...Object.keys(actions), ...COMMON]);
      done.push(`${players.indexOf(player)}:${name}`);
      await actions[name]();
      if (player.state !== before) effective++;
      await browser.pass(500);
      while (player.state.dialog)
        await player.do(
          player.state.dialog.kind === 'help' && random.chance(50) ? acceptHelp : closeDialog,
        );
      await browser.pass(500);

      const trail = `action ${done.length} on ${player.link}, after ${done.slice(-12).join(' ')}`;
      for (const each of players) expectTrue(each, model, stars, trail);
      if (name === 'reload') expect(onScreen(player), trail).toEqual(shown);
      const { own, serial } = before.current;
      const { current, editor } = player.state;
      if (own && current.serial !== serial) drawings.add(own.id);
      // Only an edit or its Undo may change or remove one.
      if (editor.past.length + editor.future.length > 0 && own) drawings.delete(own.id);
      const entries = ownEntries(player.app);
      await browser.settle();
      const [ids, keys] = ['id', 'key'].map(async (part) => (await entries).map((it) => it[part]));
      expect(await ids, trail).toEqual(expect.arrayContaining([...drawings]));
      const { key } = current.onMap ?? current;
      if (own?.key !== key && !current.maze.recipe) expect(await keys, trail).toContain(key);
    }
    expect(model.get('?seed=a&size=3x3').first).toBeDefined();
    expect(effective / ACTIONS).toBeGreaterThan(0.6);
  },
);
