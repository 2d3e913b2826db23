import type { Maze } from '../core/maze.ts';
import { themes, type Look, type Theme } from '../draw/themes.ts';
import { corridorOf } from '../formats/write/picture/density.ts';
import { THINNEST_WALL } from '../formats/write/picture/paper.ts';
import { lookAt } from '../formats/write/picture/options.ts';

export const BLACK = '#000000';
export const GREY = '#595959';
const WASH = '#d4d4d4';
export const PLAIN: Theme = {
  ...themes.light,
  paper: '#ffffff',
  wall: BLACK,
  thread: BLACK,
  goal: BLACK,
  found: WASH,
  // The page states the rule, and saves the ink.
  ice: '#ffffff',
  rock: WASH,
  terrains: { forest: '#666666', swamp: '#333333', rough: '#444444' },
};
/** Faded walls let the thread stand out, also from a printer without colour. */
const ANSWER: Theme = { ...PLAIN, wall: '#737373', thread: themes.light.thread };

const THICKNESS = 0.13;
const THICKEST_WALL = 2.6;
/** The thinnest line that print-on-demand services promise to keep. */
export const BOOK_LINE = 0.75;

export interface Ink {
  /** True for black ink alone. */
  readonly book?: boolean;
  readonly answer?: boolean;
  /** As a share of a corridor. */
  readonly thickness?: number;
}

/** How a puzzle or its answer looks on paper, at so many points to one of the maze's units. */
export function printedLook(maze: Maze, scale: number, ink: Ink = {}): Look {
  const { grid } = maze;
  const usual = Math.min(THICKNESS, THICKEST_WALL / (scale * corridorOf(grid.layout)));
  const coloured = ink.answer ? ANSWER : PLAIN;
  const theme = ink.book ? inBlack(coloured, ink) : coloured;
  const look = { theme, thickness: ink.thickness ?? usual };
  const thinnest = ink.book ? BOOK_LINE : THINNEST_WALL;
  return { ...lookAt(grid, look, scale, thinnest), ruling: thinnest / scale };
}

/** A black thread needs paler walls than a red one. */
function inBlack(theme: Theme, { answer }: Ink): Theme {
  return {
    ...theme,
    wall: answer ? '#999999' : BLACK,
    thread: BLACK,
    trail: '#999999',
    pairs: theme.pairs.map(() => BLACK),
  };
}
