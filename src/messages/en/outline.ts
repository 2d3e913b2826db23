import type { Value } from '../words.ts';

export const outline = {
  preview: 'The figure that Clew found',
  span: 'Cells',
  suggested: (span: Value) => `With under ${span} cells across, it may be hard to recognise.`,
  details: 'Cut out eyes and other details',
  use: 'Use this outline',
  discard: 'Cancel',
  badWord: 'That word makes no outline',
  badPicture: 'That picture makes no outline',
  longWord: (most: Value) => `it has over ${most} letters`,
  noLetters: 'it has no letters that this device can draw',
  notAPicture: 'this browser cannot read it as a picture',
  noFigure: 'it shows no figure that stands out from its background',
};
