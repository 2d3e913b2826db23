import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';

export const pictureFiles = {
  noPicture: 'this file is no PNG, JPEG, GIF, BMP or WebP picture',
  otherKind: (kind: Value) => `Clew cannot open ${kind} pictures: save this one as JPEG or PNG`,
  animated: 'this WebP is an animation: save one frame of it as PNG',
  damaged: (kind: Value) => `this ${kind} is cut off or damaged`,
  tooLarge: (width: number, height: number, most: number, side: number) =>
    `this picture is ${width}x${height}, and Clew opens at most ${grouped(most)} pixels, and ${grouped(side)} a side`,
  tooDeep: (width: number, height: number, most: number) =>
    `this picture is ${width}x${height}, and Clew opens at most ${grouped(most)} pixels in its colour depth`,
  needsOpening: (kind: Value) =>
    `parseMaze reads only a PNG that clearly shows square cells or tiles: open this ${kind} with openPicture`,
  notBytes: 'a picture must be given as the bytes of its file',
  notAPixel: (name: Value, given: Value) => `${name} takes pixels as [x, y], not ${given}`,
  notARoute: 'there is no route to draw: it must be a list of [x, y] pixels',
  noEnds: 'The picture does not show where both the start and the goal are.',
  offPicture: (x: number, y: number, width: number, height: number) =>
    `pixel ${x},${y} is outside the picture, which is ${width}x${height}`,
};
