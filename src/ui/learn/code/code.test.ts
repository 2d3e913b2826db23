import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { wordingOf } from '../../../core/trace/wording.ts';
import * as words from '../../../messages/en/index.ts';
import { lightingOf } from './lighting.ts';
import { listingsOf } from './listings.ts';
import { PROGRAMS } from './programs.ts';
import { SOURCES } from './sources.ts';
import { rowsOf, textOf } from './texts.ts';

/** Only the lines that have a sentence make steps. */
const steppingLines = (id) =>
  Object.entries(wordingOf(words, { id }).lines).flatMap(([name, { says }]) => (says ? name : []));

function shown(rows, ends) {
  const { lit, led } = lightingOf(rows, ends);
  const texts = (numbers) => numbers.toSorted((a, b) => a - b).map((at) => rows[at].trim());
  return { lit: texts(lit), led: texts(led) };
}

const cases = [
  ...Object.keys(SOURCES).map((id) => [id, listingsOf(id, [id])]),
  ['path', listingsOf('path', ['path'], true)],
  ['path', listingsOf('path', ['bfsSearch', 'path'])],
  ['path', listingsOf('path', ['astar', 'path'])],
].flatMap(([id, listings]) => Object.values(listings).map((each) => [id, each.path, each]));

test.each(cases)('every step of %s lights rows of %s', (id, path, listing) => {
  expect(textOf(listing)).toBe(readFileSync(path, 'utf8'));
  const rows = rowsOf(listing);
  for (const name of steppingLines(id)) {
    const ends = (row) => listing.ends(name, row);
    expect(shown(rows, ends).lit, name).not.toEqual([]);
    if (listing.usage) expect(rows.filter(ends), name).toHaveLength(1);
  }
});

test('every file that defines a script of a lesson is shown, and every program', () => {
  const read = import.meta.glob(
    ['/src/core/{generators,finishing,solvers,puzzles}/**/*.ts', '/programs/{c/*.c,python/*.py}'],
    { query: '?raw' },
  );
  const files = Object.keys(read)
    .map((path) => path.slice(1))
    .filter(
      (path) => !path.endsWith('.ts') || readFileSync(path, 'utf8').includes('defineScript('),
    );
  expect(new Set(cases.map(([, path]) => path))).toEqual(new Set(files));
});

test('the programs have rows that fit the card', () => {
  const programs = Object.keys(PROGRAMS).flatMap((id) => {
    const { c, python } = listingsOf(id, [id]);
    return [...rowsOf(c), ...rowsOf(python)];
  });
  expect(programs.filter((row) => row.length > 46)).toEqual([]);
});

test('a program stays, unlit, through a phase that it lacks', () => {
  const { c } = listingsOf('loops', ['division', 'weave', 'loops']);
  expect(c.path).toBe('programs/c/division.c');
  expect(rowsOf(c).some((row) => c.ends('start', row))).toBe(false);
});

test.each([
  [['deadEndFilling', 'bfsSearch', 'path']],
  [['division', 'hybrid', 'prim']],
  [['dfsCarving', 'dfsCarving', 'tiled']],
])('an algorithm of the phases %j shows no program of another', (phases) => {
  for (const id of phases) expect(Object.keys(listingsOf(id, phases))).toEqual(['typescript']);
});

test('a script without a file has no code', () => {
  expect(listingsOf('unknown', ['unknown'])).toEqual({});
});

describe('the rows of a step', () => {
  const rows = `function search() {
  while (more()) {
    const cell = take();
    trace?.step(line.take, cell);
    if (isNew(cell)) {
      if (isWall(cell)) continue;
      // Not line.drop.
      mark(cell);
      trace?.step(line.add, cell);
    } else {
      drop(cell);
      trace?.step(
        line.drop,
      );
    }
  }
}`.split('\n');
  const step = (name) => shown(rows, (row) => row.includes(`line.${name}`));

  test('run back to a guard, which led to them with the loops and tests around', () => {
    expect(step('add')).toEqual({
      lit: ['mark(cell);', 'trace?.step(line.add, cell);'],
      led: ['while (more()) {', 'if (isNew(cell)) {', 'if (isWall(cell)) continue;'],
    });
  });

  test('take in a call over several rows, and the test of an else', () => {
    expect(step('drop')).toEqual({
      lit: ['drop(cell);', 'trace?.step(', 'line.drop,'],
      led: ['while (more()) {', 'if (isNew(cell)) {', '} else {'],
    });
  });

  test('are found in Python too', () => {
    const { python } = listingsOf('dfsSearch', ['dfsSearch']);
    expect(shown(rowsOf(python), (row) => python.ends('backtrack', row))).toEqual({
      lit: ['stack.pop()  # backtrack'],
      led: ['while stack:', 'if near is not None:', 'else:'],
    });
  });
});
