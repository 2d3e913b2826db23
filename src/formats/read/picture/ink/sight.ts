// What is seen in a picture before any way is sought. Points and lengths are in its pixels.
import type { Point } from '../../../../core/grid/geometry.ts';
import type { Phrase } from '../../../../messages/phrase.ts';
import type { Bitmap } from '../reading.ts';
import type { Colour } from './colours.ts';

/** A dot, letter, arrow or blob that is no wall, in the maze or just beside it. */
export interface Sign {
  readonly centre: Point;
  readonly radius: number;
  readonly colour: Colour;
  /** Absent where the picture does not single the mark out as an end. */
  readonly role?: 'start' | 'goal';
}

/** An opening in the maze's border. */
export interface Gap {
  /** On the floor, just within the opening. */
  readonly centre: Point;
  readonly width: number;
}

export interface Sight {
  readonly width: number;
  readonly height: number;
  /** 1 on the walls of this maze, and on nothing else. */
  readonly walls: Bitmap;
  /** 1 on the maze's walls and corridors. It has the dots of `walls`. */
  readonly inside: Bitmap;
  /** The usual width of a corridor, and thickness of a wall. */
  readonly corridor: number;
  readonly wall: number;
  readonly marks: readonly Sign[];
  /** In the order of reading, so the likelier entrance comes first. */
  readonly gaps: readonly Gap[];
  /** The gap that an arrow shows to be the way in. */
  readonly entrance?: Point;
  /** How much the figure is like a maze, from 0 to 1. */
  readonly likeness: number;
  readonly doubts: readonly Phrase[];
}

/** A pixel as a doubt names it, which is also how the page knows to ring it. */
export const named = ({ x, y }: Point): string => `${Math.round(x)},${Math.round(y)}`;
