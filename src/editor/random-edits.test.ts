import { expect, test } from 'vitest';
import { InputError } from '../core/errors.ts';
import { slotsOf } from '../core/grid/slots.ts';
import { Random } from '../core/random.ts';
import { atOnce } from '../core/slices.ts';
import { mazeHash, mazeOf } from '../core/testing.ts';
import { encodeMaze } from '../formats/maze/codec.ts';
import { packMaze, unpackMaze } from '../formats/maze/packed.ts';
import { readStoredMaze } from '../formats/maze/stored.ts';
import { VARIETIES } from '../game/testing.ts';
import { readyBrush } from './brushes.ts';
import { applyEdits } from './edits.ts';
import { reworked } from './rework.ts';

// A longer run: EDITS=20000 npx vitest run random-edits
const EDITS = Number(process.env.EDITS ?? 150);

function changed(maze, random: Random) {
  const { grid, goals, puzzle } = maze;
  const cell = random.below(grid.size);
  const rows = 1 + random.below(7);
  const size = { columns: grid.layout.lattice ? 1 + random.below(7) : rows, rows };
  if (random.chance(20)) {
    return reworked(maze, { does: random.pick(['resize', 'resize', 'resize', 'blank']), size });
  }
  const piece = puzzle?.pieces.length ? random.pick(puzzle.pieces).cell : cell;
  const edit = random.pick([
    { does: random.pick(['open', 'close']), cell, slot: random.below(grid.layout.sides(cell)) },
    { does: random.pick(['include', 'exclude']), cell },
    { does: random.pick(['move-start', 'add-goal']), cell },
    { does: 'remove-goal', cell: goals[0] ?? cell },
    { does: random.pick(['move-piece', 'remove-piece']), from: piece, cell },
    { does: 'add-piece', kind: random.pick(['key', 'door', 'minotaur']), pair: cell % 3, cell },
    { does: 'terrain', cost: random.pick([1, 8]), cell },
    { does: 'rules', rules: random.pick(['none', 'keys', 'keys', 'ice', 'minotaur']) },
    { does: 'connect' },
  ]);
  return applyEdits(maze, [edit]);
}

const neighbours = ({ grid }) => [
  grid.cellCount,
  Array.from({ length: grid.size }, (_, cell) =>
    [
      grid.has(cell),
      slotsOf(grid.around(cell)).map((slot) => [
        slot,
        grid.neighbour(cell, slot),
        grid.back(cell, slot),
      ]),
    ].join(),
  ).join(' '),
];

test.each([...VARIETIES, { terrain: 50 }])(
  'random edits and sizes leave a maze that reopens from a link and from Mine: %j',
  (variety) => {
    const random = new Random(JSON.stringify(variety), 'test');
    const first = mazeOf({ size: 8, ...variety });
    let [maze, changes] = [first, 0];
    for (let done = 0; done < EDITS; done++) {
      const before = done % 30 === 0 ? first : maze;
      // Copies that were made ahead must serve as well as fresh ones.
      if (done % 3 === 0) atOnce(readyBrush('mask', before));
      try {
        maze = changed(before, random);
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        continue;
      }
      if (maze !== before) changes++;
      const reopened = [unpackMaze(packMaze(maze)), readStoredMaze(encodeMaze(maze))];
      expect(reopened.map(mazeHash), packMaze(before)).toEqual(Array(2).fill(mazeHash(maze)));
      expect(neighbours(maze)).toEqual(neighbours(reopened[1]));
    }
    expect(changes / EDITS).toBeGreaterThan(0.3);
  },
);
