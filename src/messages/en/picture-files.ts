import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';

export const pictureFiles = {
  noPicture: 'this file is no PNG, JPEG, GIF, BMP or WebP picture',
  otherKind: (kind: Value) => `Clew cannot open ${kind} pictures: save this one as JPEG or PNG`,
  damaged: (kind: Value) => `this ${kind} is cut off or damaged`,
  tooLarge: (width: number, height: number, most: number, side: number) =>
    `this picture is ${width}x${height}, and Clew opens at most ${grouped(most)} pixels, and ${grouped(side)} a side`,
  tooDeep: (width: number, height: number, most: number) =>
    `this picture is ${width}x${height}, and Clew opens at most ${grouped(most)} pixels in its colour depth`,
  greyPixel: (x: number, y: number) =>
    `as tiles, a picture must be black and white, but pixel ${x},${y} is neither`,
  needsOpening: (cause: Value) => `${cause}: open it with openPicture`,
  notPng: (kind: Value) => `this ${kind} is not a picture that parseMaze reads`,
  offPicture: (x: number, y: number, width: number, height: number) =>
    `pixel ${x},${y} is outside the picture, which is ${width}x${height}`,
  offMaze: (x: number, y: number) => `pixel ${x},${y} is not in a corridor of the maze`,
};
