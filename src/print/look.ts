import type { Maze } from '../core/maze.ts';
import { themes, type Look, type Theme } from '../draw/themes.ts';
import { corridorOf } from '../formats/write/picture/density.ts';
import { THINNEST_WALL } from '../formats/write/picture/paper.ts';
import { lookAt } from '../formats/write/picture/options.ts';

export const BLACK = '#000000';
const WASH = '#d4d4d4';
export const PLAIN: Theme = {
  ...themes.light,
  paper: '#ffffff',
  wall: BLACK,
  thread: BLACK,
  goal: BLACK,
  found: WASH,
  rock: WASH,
  terrains: { forest: '#666666', swamp: '#333333', rough: '#444444' },
};
/** Faded walls let the thread stand out, also from a printer without colour. */
const ANSWER: Theme = { ...PLAIN, wall: '#737373', thread: themes.light.thread };
/** Among keys the thread runs in thin lanes, which grey walls would pass for. */
const KEYS_ANSWER: Theme = { ...ANSWER, wall: '#b8b8b8' };

const THICKNESS = 0.13;
const THICKEST_WALL = 2.6;

/** How a puzzle or its answer looks on paper, at so many points to one of the maze's units. */
export function printedLook({ grid, puzzle }: Maze, scale: number, answer = false): Look {
  const thickness = Math.min(THICKNESS, THICKEST_WALL / (scale * corridorOf(grid.layout)));
  const faded = puzzle?.rules === 'keys' ? KEYS_ANSWER : ANSWER;
  return lookAt(grid, { theme: answer ? faded : PLAIN, thickness }, scale, THINNEST_WALL);
}
