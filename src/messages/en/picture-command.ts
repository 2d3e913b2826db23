import type { Value } from '../words.ts';

export const pictureCommand = {
  fromPixel: 'the start in a picture, in pixels from its top left',
  toPixel: 'the goal in a picture',
  despiteDoubts: 'answer even where a picture may be misread',
  tiles: 'read a black-and-white PNG tile by tile, whatever it shows',

  notTiles: (kind: Value) =>
    `--tiles needs a PNG in pure black and white, which this ${kind} is not`,
  noPixels: (end: Value) => `--${end}-pixel is for pictures; here, give a cell with --${end}`,
  twoEnds: (end: Value) => `give either --${end} or --${end}-pixel`,
  noCells: (flag: Value) =>
    `--${flag} needs square cells, and none were found in this picture; its ends are given with --from-pixel and --to-pixel`,
  needsCells: (command: Value) =>
    `${command} needs square cells, and none were found in this picture`,
  onlyPng: 'no square cells were found in this picture, so its route is saved only as .png',
  giveEnds: 'give the ends with --from-pixel X,Y and --to-pixel X,Y',
  inDoubt: (from: Value, to: Value) =>
    `this reading is in doubt: give the ends with --from-pixel X,Y and --to-pixel X,Y, or take it as it is, from ${from} to ${to}, with --despite-doubts`,
  stillInDoubt:
    'this reading is in doubt: try a clearer picture, or add --despite-doubts and --out solved.png to judge it by eye',
  free: 'a picture without square cells',
  solved: (from: Value, to: Value) => `Solved, from pixel ${from} to pixel ${to}.`,
  noRoute: (from: Value, to: Value) => `No route joins pixel ${from} and pixel ${to}.`,
  seeIt: '--out solved.png draws the route on the picture, and --json lists it.',
};
