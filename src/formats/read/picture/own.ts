import { stampOfPng, stampOfSvg } from '../../maze/stamp.ts';
import { kindOf } from './decoding/kinds.ts';
import type { PictureReading } from './reading.ts';
import { stretch } from './ruled/projection.ts';

/** The maze of a PNG or SVG that Clew exported and nobody has edited, of any shape. Needs no decoder. */
export function ownMazeIn(file: Uint8Array): PictureReading['ruled'] {
  const kind = kindOf(file);
  const stamp =
    kind === 'SVG'
      ? stampOfSvg(new TextDecoder().decode(file))
      : kind === 'PNG' && stampOfPng(file);
  if (!stamp) return undefined;
  const { x, y, scale } = stamp.placement;
  return { maze: stamp.maze, projection: stretch(scale, scale, x, y) };
}
