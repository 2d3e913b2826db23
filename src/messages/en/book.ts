import type { Value } from '../words.ts';

export const paperSize = {
  unknown: (names: readonly string[], typed: Value) =>
    `paper must be one of ${names.join(', ')}, or a size such as 6x9 in or 148x210 mm, not ${typed}`,
  needsUnit: (size: Value) => `paper of ${size} needs its unit: ${size} cm or ${size} in`,
  outOfRange: (typed: Value) => `each side of the paper must be from 100 mm to 24 in, not ${typed}`,
};

export const book = {
  longSubtitle: (most: Value) => `subtitle must be at most ${most} characters`,
  longAuthor: (most: Value) => `author must be at most ${most} characters`,
  tooMany: (most: Value, given: Value) =>
    `at most ${most} mazes can be printed at once, not ${given}`,
  noRoomForOutline: 'an outline needs a maze or keys on squares, hexagons or triangles',
  onlyBoards: 'ice and the Minotaur need squares: add other rules for the other shapes',
  easier: 'choose easier levels or a larger page',
  someBare: 'circles, ice and the Minotaur are printed without an outline',
  fewPages: (pages: Value, least: Value) =>
    `this book has ${pages} pages, and print-on-demand services such as KDP ask for ${least} or more`,
  manyPages: (pages: Value, most: Value) =>
    `this book has ${pages} pages, and print-on-demand services such as KDP bind at most ${most}`,
  keys: 'A door opens once you have picked up the key of its shape. You may go back over your own path.',
  fromArrow: 'Go in at the arrow.',
  fromDot: 'Start at the dot.',
  toExit: 'Find the way out.',
  toTarget: 'Find the way to the target.',
  answerOn: (page: Value) => `Answer on page ${page}`,
  fromPage: (page: Value) => `page ${page}`,
};
