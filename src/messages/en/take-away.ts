import type { Value } from '../words.ts';

export const takeAway = {
  save: 'Save or embed',
  step: 'This step, as a picture',
  whole: 'The whole playback, as an animation',
  live: 'Live, in your own web page',
  filming: 'Making the GIF',
  largeSvg: (most: Value) => `an SVG of a step holds at most ${most} cells: save a PNG instead`,
  embed: 'Embed',
  embedHelp: 'Paste this into a web page to show only the maze and its controls.',
  code: 'Code to embed',
  frameTitle: 'A maze from Clew',
  fullPage: 'Open in Clew',
};
