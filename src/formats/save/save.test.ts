import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { applyEdits } from '../../editor/edits.ts';
import { drawn, mazeOf, mutations, wander } from '../../game/testing.ts';
import storedRun from './fixtures/run-v1.json?raw';
import storedSave from './fixtures/save-v1.json?raw';
import { MOST_GHOST_MOVES, readGhost } from './ghost.ts';
import { readProgress, writeProgress } from './progress.ts';
import {
  EMPTY_SAVE,
  mazeKey,
  mergeSaves,
  readSave,
  withSettings,
  withWin,
  writeSave,
} from './save.ts';

const maze = mazeOf({ seed: 'fox' });
const key = mazeKey(maze);
const win = (pause, more = {}) => ({
  key,
  moves: wander(maze, 0, () => pause),
  helped: false,
  date: '2027-01-04',
  ...more,
});

/** How many of some damaged texts still read. The others must fail with one clear line. */
function survivors(text, read) {
  return mutations(text, 1000).filter((damaged) => {
    try {
      return read(damaged);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toContain('\n');
      return false;
    }
  }).length;
}

describe('a win', () => {
  test('is kept with its ghost, until a faster one', () => {
    const wins = [win(200), win(100, { level: 'easy' }), win(300)];
    const best = wins.reduce(withWin, EMPTY_SAVE).results.get(key);
    const { moves } = wins[1];
    expect(best).toMatchObject({ time: 100 * moves.length, moves: moves.length, level: 'easy' });
    expect(readGhost(best.ghost, maze).at(-1)).toEqual(moves.at(-1));
  });

  test('counts for its daily, unless it was helped', () => {
    const daily = '2027-01-03';
    expect([...withWin(EMPTY_SAVE, win(100, { daily })).dailies]).toEqual([daily]);
    expect(withWin(EMPTY_SAVE, win(100, { daily, helped: true }))).toBe(EMPTY_SAVE);
  });

  test('too long for a ghost still sets a record', () => {
    const moves = Array(MOST_GHOST_MOVES + 1).fill({ slot: 1, time: 5 });
    const result = withWin(EMPTY_SAVE, win(1, { moves })).results.get(key);
    expect(result).toEqual({ time: 5, moves: moves.length, date: '2027-01-04' });
  });
});

test('a maze keeps its key, and an edit changes it', () => {
  expect(key).toBe('?seed=fox&size=10x10');
  const corridor = drawn(3, 1, 2, [0, 1, 2]);
  expect(mazeKey(corridor)).toBe('square-3x1-2t3flf');
  for (const does of ['close', 'move-start']) {
    expect(mazeKey(applyEdits(corridor, [{ does, cell: 1, slot: 1 }]))).not.toBe(mazeKey(corridor));
  }
});

describe('merging', () => {
  const date = fc.constantFrom('2027-01-04', '2027-01-05', '2027-02-01');
  const level = fc.constantFrom('easy', 'hard');
  const moves = fc.array(fc.record({ slot: fc.nat(1), time: fc.nat(2) }), { maxLength: 2 });
  const keys = fc.constantFrom('a', 'b', '__proto__', 'constructor');
  const wins = fc.array(fc.record({ key: keys, moves, date, daily: date, level }));
  const theme = fc.constantFrom('dark', 'terminal');
  const changes = fc.record({ theme, level, fog: fc.boolean() }, { requiredKeys: [] });
  const save = fc
    .tuple(wins, changes, fc.nat(2))
    .map(([won, chosen, now]) => withSettings(won.reduce(withWin, EMPTY_SAVE), chosen, now));

  test('gives the same text in any order, any number of times, and reads back', () => {
    const merged = (...saves) => writeSave(saves.reduce(mergeSaves));
    const property = fc.property(save, save, save, (a, b, c) => {
      expect(merged(a, b)).toBe(merged(b, a));
      expect(merged(a, b, c)).toBe(merged(a, mergeSaves(b, c)));
      expect(merged(a, a)).toBe(writeSave(a));
      expect(readSave(writeSave(a))).toEqual(a);
    });
    fc.assert(property, { seed: 6 });
  });

  test('keeps what each of two tabs won and chose', () => {
    const tab = (more, changes) => withSettings(withWin(EMPTY_SAVE, win(9, more)), changes, 50);
    const both = mergeSaves(
      tab({ key: '__proto__', daily: '2027-01-04' }, { theme: 'dark' }),
      tab({ key: 'b', daily: '2027-01-05' }, { sound: true }),
    );
    expect([...readSave(writeSave(both)).results.keys()]).toEqual(['__proto__', 'b']);
    expect(both.dailies.size).toBe(2);
    expect(both.settings).toMatchObject({ theme: 'dark', sound: true });
  });

  test('prefers the newer choice, even after the clock was put back', () => {
    const older = withSettings(EMPTY_SAVE, { theme: 'terminal' }, 5000);
    const newer = withSettings(older, { theme: 'dark' }, 10);
    expect(mergeSaves(older, newer).settings.theme).toBe('dark');
  });
});

describe('a stored save', () => {
  test('of the first version reads, also with a byte order mark and CRLF', () => {
    const save = readSave(`\ufeff${storedSave.replaceAll('\n', '\r\n')}`);
    expect(save.settings).toEqual({ theme: 'terminal', sound: true, fog: false, level: 'hard' });
    expect([...save.dailies]).toEqual(['2027-01-03', '2027-01-04']);
    expect(save.results.get(key)).toMatchObject({ time: 41_250, moves: 58, level: 'easy' });
  });

  test.each([
    [storedSave.replace('"version": 1', '"version": 2'), /newer version/],
    [storedSave.slice(0, 80), /cut off/],
    [storedSave.replace('41250', '-1'), /damaged at "results.0.1.time"/],
    [storedSave.replace('2027-01-03', '2027-02-30'), /damaged at "dailies.0"/],
    [storedRun, /not a Clew save/],
    ['null', /not a Clew save/],
  ])('is refused with its cause (%#)', (text, message) => {
    expect(() => readSave(text)).toThrow(message);
  });

  test('takes on no unknown or hostile field', () => {
    const hostile = storedSave.replaceAll('{', '{"__proto__": {"time": 1}, "constructor": 1,');
    expect(readSave(hostile)).toStrictEqual(readSave(storedSave));
  });

  test('that is damaged reads or fails clearly', () => {
    expect(survivors(storedSave, (text) => writeSave(readSave(text)))).toBeLessThan(500);
  });
});

describe('a run in progress', () => {
  test('is kept exactly, in a few characters a move', () => {
    const moves = wander(maze, 2000, (random) =>
      random.chance(1) ? 86_400_000 : random.below(300),
    );
    const progress = { moves, elapsed: moves.at(-1).time + 7, helped: true };
    const text = writeProgress(progress);
    expect(readProgress(text)).toEqual(progress);
    expect(text.length).toBeLessThan(4 * moves.length);
  });

  test('may have no moves yet, and a clock with fractions', () => {
    const text = writeProgress({ moves: [], elapsed: 0.6, helped: false });
    expect(readProgress(text)).toEqual({ moves: [], elapsed: 1, helped: false });
  });

  test('of the first version reads', () => {
    const moves = [
      { slot: 1, time: 0 },
      { slot: 5, time: 61_234 },
    ];
    expect(readProgress(storedRun)).toEqual({ moves, elapsed: 70_000, helped: true });
  });

  test('that is damaged reads or fails clearly', () => {
    expect(survivors(storedRun, readProgress)).toBeLessThan(500);
  });
});
