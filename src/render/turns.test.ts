import { expect, test } from 'vitest';
import { shortestWin } from '../core/distances.ts';
import { mazeOf } from '../core/testing.ts';
import { playerAt } from '../draw/turn.ts';
import { Turns } from './turns.ts';

const FRAME_MS = 16;

test.each(['keys', 'ice', 'minotaur'])(
  'quick moves under %s are all acted out, and undone',
  (rules) => {
    const maze = mazeOf({ seed: 'a', size: '5x5', rules, challenge: 25 });
    const line = shortestWin(maze).slice(0, 6);
    const turns = new Turns();
    const lengthsOnTheWayTo = (wanted) => {
      const lengths = new Set();
      for (let before = playerAt(maze, turns); turns.advance(maze, wanted, FRAME_MS);) {
        const place = playerAt(maze, turns);
        expect(Math.hypot(place.x - before.x, place.y - before.y)).toBeLessThan(2);
        lengths.add(turns.line.length);
        before = place;
      }
      expect(turns.line).toEqual(wanted);
      return [...lengths];
    };
    turns.advance(maze, line.slice(0, 1), FRAME_MS);
    expect(lengthsOnTheWayTo(line)).toEqual([2, 3, 4, 5, 6]);
    expect(lengthsOnTheWayTo(line.slice(0, 2))).toEqual([6, 5, 4, 3]);
  },
);
