import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { InputError } from '../../core/errors.ts';
import { applyEdits } from '../../editor/edits.ts';
import { drawn, mazeOf, mutations, wander } from '../../game/testing.ts';
import { readFirstRun } from './first-release.ts';
import firstRun from './fixtures/run-v1.json?raw';
import firstSave from './fixtures/save-v1.json?raw';
import secondSave from './fixtures/save-v2.json?raw';
import { mazeKey } from './key.ts';
import { mergeProfiles, NEW_PROFILE, readProfile, withSettings, writeProfile } from './profile.ts';
import { mergeRecords, readRecord, writeRecord } from './record.ts';
import { readSave, writeSave } from './save.ts';
import { storedMoves, storeMoves } from './stored-run.ts';

const maze = mazeOf({ seed: 'fox' });
const key = mazeKey(maze);

/** Of some damaged texts, a fair share still read, and most fail with one clear line. */
function expectReadOrRefused(text, read) {
  const survivors = mutations(text, 1000).filter((damaged) => {
    try {
      return read(damaged);
    } catch (error) {
      expect(error).toBeInstanceOf(InputError);
      expect(error.message).not.toContain('\n');
      return false;
    }
  }).length;
  expect(survivors).toBeGreaterThan(15);
  expect(survivors).toBeLessThan(500);
}

test('a maze keeps its key, and an edit changes it', () => {
  expect(key).toBe('?seed=fox&size=10x10');
  const corridor = drawn(3, 1, 2, [0, 1, 2]);
  expect(mazeKey(corridor)).toBe('square-3x1-2t3flf');
  for (const does of ['close', 'move-start']) {
    expect(mazeKey(applyEdits(corridor, [{ does, cell: 1, slot: 1 }]))).not.toBe(mazeKey(corridor));
  }
});

describe('merging', () => {
  const date = fc.constantFrom('2027-01-04', '2027-01-05');
  const some = (fields) => fc.record(fields, { requiredKeys: [], noNullPrototype: true });
  const all = (fields) => fc.record(fields, { noNullPrototype: true });
  const result = all({
    time: fc.nat(2),
    moves: fc.nat(1),
    date,
    at: fc.nat(2),
    helped: fc.boolean(),
  });
  const run = all({
    began: fc.nat(4),
    changed: fc.nat(2),
    elapsed: fc.nat(1),
    moves: fc.constantFrom('a', 'b'),
    count: fc.constant(1),
    undos: fc.constant([]),
  });
  const record = some({
    helped: fc.constant(true),
    first: result,
    best: result,
    run,
    ended: fc.nat(4),
  });
  const changes = some({ theme: fc.constantFrom('dark', 'terminal'), fog: fc.boolean() });
  const profile = fc
    .tuple(changes, fc.nat(2), fc.array(date, { maxLength: 1 }))
    .map(([chosen, now, dailies]) => ({ ...withSettings(NEW_PROFILE, chosen, now), dailies }));

  test.each([
    ['records', record, mergeRecords, writeRecord, readRecord],
    ['profiles', profile, mergeProfiles, writeProfile, readProfile],
  ])(
    '%s gives the same in any order, any number of times, and reads back',
    (_, value, merge, write, read) => {
      const property = fc.property(value, value, value, (a, b, c) => {
        expect(merge(a, b)).toEqual(merge(b, a));
        expect(merge(merge(a, b), c)).toEqual(merge(a, merge(b, c)));
        expect(merge(merge(a, b), b)).toEqual(merge(a, b));
        expect(read(write(a))).toEqual(a);
      });
      fc.assert(property, { seed: 6, numRuns: 1000 });
    },
  );

  test('prefers the newer choice, even after the clock was put back', () => {
    const older = withSettings(NEW_PROFILE, { theme: 'terminal' }, 5000);
    const newer = withSettings(older, { theme: 'dark' }, 10);
    expect(mergeProfiles(older, newer).settings.theme).toBe('dark');
  });
});

describe('a save', () => {
  test('of the first version reads, also with a byte order mark and CRLF', () => {
    const save = readSave(`\ufeff${firstSave.replaceAll('\n', '\r\n')}`);
    expect(save.settings).toEqual({
      theme: 'terminal',
      sound: true,
      fog: false,
      level: 'hard',
      language: 'system',
    });
    expect(save.dailies).toEqual(['2027-01-03', '2027-01-04']);
    const best = { time: 41_250, moves: 58, date: '2027-01-04', level: 'easy' };
    expect(save.records).toEqual([[key, { first: best, best }]]);
  });

  test('of the second version is written again as it was read', () => {
    expect(JSON.parse(writeSave(readSave(secondSave)))).toEqual({
      stars: [],
      ...JSON.parse(secondSave),
    });
  });

  test.each([
    [firstSave.replace('"version": 1', '"version": 3'), /newer version/],
    [firstSave.slice(0, 80), /cut off/],
    [firstSave.replace('41250', '-1'), /damaged at "results.0.1.time"/],
    [secondSave.replace('2027-01-03', '2027-02-30'), /damaged at "dailies.0"/],
    [firstRun, /not a Clew save/],
    ['null', /not a Clew save/],
  ])('is refused with its cause (%#)', (text, message) => {
    expect(() => readSave(text)).toThrow(message);
  });

  test.each([firstSave, secondSave])('takes on no unknown or hostile field (%#)', (text) => {
    const hostile = text.replaceAll('{', '{"__proto__": {"time": 1}, "constructor": 1,');
    expect(readSave(hostile)).toStrictEqual(readSave(text));
  });

  test.each([firstSave, secondSave])('that is damaged reads or fails clearly (%#)', (text) => {
    expectReadOrRefused(text, (damaged) => writeSave(readSave(damaged)));
  });
});

describe('a run in progress', () => {
  test('is kept exactly, in a few characters a move', () => {
    const moves = wander(maze, 2000, (random) =>
      random.chance(1) ? 86_400_000 : random.below(300),
    );
    moves[7] = { ...moves[7], undo: true };
    const stored = storeMoves(moves);
    expect(storedMoves(stored)).toEqual(moves);
    expect(stored.moves.length).toBeLessThan(4 * moves.length);
  });

  test('of the first version reads', () => {
    const { run, helped } = readFirstRun(firstRun);
    expect([run.elapsed, helped]).toEqual([70_000, true]);
    expect(storedMoves(run)).toEqual([
      { slot: 1, time: 0 },
      { slot: 5, time: 61_234 },
    ]);
  });

  test('that is damaged reads or fails clearly', () => {
    expectReadOrRefused(firstRun, readFirstRun);
  });
});
