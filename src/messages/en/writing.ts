import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

export const writing = {
  colourAsNumber: (name: Value) => `${name} must be text, such as "#1a2b3c"`,
  badColour: (name: Value, typed: Value) =>
    `${name} must be a colour such as navy, #1a2b3c or rgb(26, 43, 60), not ${typed}`,
  faintColour: (name: Value, colour: Value, paper: Value) =>
    `${name} ${colour} would not show on ${paper} paper`,
  paperColour: 'paper colour',
  wallColour: 'wall colour',
  threadColour: 'thread colour',
  goalColour: 'goal colour',
  pngAt: (pixels: Value) => `a PNG at ${pixels} pixels a cell`,
  png: 'a PNG',
  svg: 'an SVG',
  fewerPixels: 'use fewer pixels a cell',
  textNeedsSquares: (shape: Value) => `text needs square cells, not ${shape}`,
  textHasNoBridges: 'text cannot show the crossings of a weave',
  paper: (size: string) => `${size} paper`,
  tooDense: (size: string, medium: string, fitting: string, otherwise?: string) =>
    `a maze of ${size} is too dense for ${medium}: ${fitting} would fit${otherwise ? `, or ${otherwise}` : ''}`,
};

export const worksheet = {
  noGlyph: (text: Value, character: Value) =>
    `cannot print ${text}: no font on this device has ${character}`,
  noFont: (text: Value) => `cannot print ${text} without a font for its script`,
  longTitle: (most: Value) => `title must be at most ${most} characters`,
  badSite: (typed: Value) => `site must look like https://example.org/clew/, not ${typed}`,
  fewerAPage: (count: Value) => `print ${count} a page`,
  onePage: 'one page',
  perPage: (count: number, paper: string) => `${count} a page on ${paper} paper`,
  repeats: (count: number) =>
    `these settings gave only ${counted(count, 'different maze')}: print fewer, or make them larger`,
  noSite: 'no QR codes: the address of the site is not given',
  unsolvable: (number: number) => `maze ${number} has no solution`,
  noLink: 'no QR code for a maze that has no link',
  longLink: (most: number) =>
    `no QR code for a link of over ${most} characters: it is too long to scan from paper`,
  title: (count: number): string => (count === 1 ? 'Maze' : 'Mazes'),
  answers: 'Answers',
  name: 'Name',
  task: 'Start at the arrow or the dot. Find the way out, or to the target.',
  scan: 'Scan a code to play on screen.',
  noPath: 'No path',
  number: (number: number) => `No. ${number}`,
  setting: (name: string, _title: string, value: string, _meaning: string) => `${name} ${value}`,
  size: 'Size',
  mask: 'Outline',
  drawn: 'drawn',
};
