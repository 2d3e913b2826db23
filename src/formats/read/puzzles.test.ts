import { describe, expect, it } from 'vitest';
import { generate, parseMaze, statistics, toGraph, toJson } from '../../index.ts';

const fewest = (text, rules) => statistics(parseMaze(text, { rules })).solutionLength;
const graph = (text, rules) => toGraph(parseMaze(text, { rules }));
const corridor = (row) =>
  ['#'.repeat(row.length + 2), `#${row}#`, '#'.repeat(row.length + 2)].join('\n');

describe('under keys', () => {
  it('ends on the last key where there is no goal', () => {
    expect(graph(corridor('x.W@.w'), 'keys')).toMatchObject({
      start: 12,
      goals: [],
      keys: [
        [9, 'x'],
        [14, 'w'],
      ],
      doors: [[11, 'w']],
    });
    expect(fewest(corridor('x.W@.w'), 'keys')).toBe(7);
  });

  it('takes keys that spell a word for keys, and a title for a title', () => {
    const text = `# The vault\nPart one\n${corridor('@keys.SEKYz')}\nFind every key.`;
    expect(fewest(text, 'keys')).toBe(10);
    expect(fewest('@.cab\n.###.\n....d', 'keys')).toBe(6);
  });

  it.each([
    ['$.A@a', 5, 0],
    ['E.A@a', 5, 1],
    ['G.ESe', 5, 1],
    ['$.E@e', 5, 0],
    ['$.E@a', null, 0],
    ['b.E@e', 5, 0],
  ])('finds the ends of %s', (row, moves, notes) => {
    expect(fewest(corridor(row), 'keys')).toBe(moves);
    expect(parseMaze(corridor(row), { rules: 'keys' }).notes).toHaveLength(notes);
  });

  it.each([
    '+--+--+--+\n|b  A  @ |\n+--+--+  +\n|      a |\n+--+--+--+',
    'o---o---o---o\n| b   A   @ |\no---o---o   o\n|         a |\no---o---o---o',
    '┌───────────┐\n│ b   A   @ │\n├───────╴   │\n│         a │\n└───────────┘',
    ' ________\n|b_ A_ @ |\n|______a_|',
    'b,A,@\n1,1,a\n1,1,1',
    '["bA@", "##a", "###"]',
  ])('reads %j', (text) => expect(fewest(text, 'keys')).toBe(4));

  it('asks for a start', () => {
    expect(() => fewest(corridor('a.A.$'), 'keys')).toThrow('mark it with @');
  });
});

describe('the Minotaur', () => {
  const board = (top) => `+--+--+--+\n|${top}|\n+  +--+  +\n|S     E |\n+--+--+--+`;

  it('is M in either case, below a title that has one too', () => {
    for (const sign of ['M ', 'm ', 'MM']) {
      expect(graph(`Maze 1\n${board(`   ${sign}   `)}`, 'minotaur').minotaur).toBe(1);
    }
  });

  it('may stand on the goal', () => {
    expect(graph(corridor('T..&'), 'minotaur')).toMatchObject({
      start: 7,
      goals: [10],
      minotaur: 10,
    });
  });

  it('must be there exactly once', () => {
    expect(() => graph(board('        '), 'minotaur')).toThrow('no Minotaur');
    expect(() => graph(board('M     M '), 'minotaur')).toThrow('one Minotaur, not 2');
  });

  it('counts tiles, unless posts mark the cells', () => {
    expect(graph('#######\n#S E#M#\n#######', 'minotaur').cells).toHaveLength(21);
    expect(graph('+#+#+#+\n#S E#M#\n+#+#+#+', 'minotaur').cells).toHaveLength(3);
    expect(() => graph('+#+#+#+\n#SE #M#\n+#+#+#+', 'minotaur')).toThrow('stand on cells');
  });
});

describe('the rules of a file', () => {
  const plain = toJson(generate({ seed: 'fox', size: 4 }));
  const puzzle = toJson(generate({ seed: 'fox', size: 5, rules: 'keys' }));

  it('can be ice on any squares, which leaves the recipe behind', () => {
    expect(fewest(corridor('S...E.'), 'ice')).toBe(1);
    const maze = parseMaze(plain, { rules: 'ice' });
    expect([maze.puzzle.rules, maze.recipe]).toEqual(['ice', undefined]);
    expect(() => fewest(toJson(generate({ shape: 'hex' })), 'ice')).toThrow('square cells');
  });

  it('are kept, and never swapped or made up', () => {
    expect(toJson(parseMaze(puzzle, { rules: 'keys' }))).toBe(puzzle);
    expect([puzzle, puzzle].map(parseMaze).map(toJson)).toEqual([puzzle, puzzle]);
    expect(() => fewest(puzzle, 'ice')).toThrow('rules of its own');
    expect(() => fewest(plain, 'minotaur')).toThrow('holds no pieces');
    expect(() => fewest(plain, 'chess')).toThrow('keys');
    expect(() => parseMaze(plain, { rule: 'ice' })).toThrow('may hold rules');
  });

  it('are named where a puzzle is read without them', () => {
    expect(() => parseMaze(corridor('b.A@.a'))).toThrow('rules set to keys');
    expect(() => parseMaze(corridor('S.E.M'))).toThrow('rules set to minotaur');
    expect(() => parseMaze(corridor('S.E.?'))).toThrow(/floor\)$/);
    expect(parseMaze(corridor('a...b')).puzzle).toBeUndefined();
  });

  it('have limits', () => {
    expect(() => fewest('a'.repeat(3e6), 'keys')).toThrow('at most 2,000,000');
    expect(() => fewest(corridor(`SEM${'.'.repeat(1300)}`), 'minotaur')).toThrow('at most 3,600');
  });
});
