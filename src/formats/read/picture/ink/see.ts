import { greatest } from '../../../../core/collections/extremes.ts';
import { InputError } from '../../../../core/errors.ts';
import type { Point } from '../../../../core/grid/geometry.ts';
import { say } from '../../../../messages/phrase.ts';
import { apart, centreOf, copyOf, countOf, dotAt, times, type Mask } from '../../../masks/mask.ts';
import { setPieces } from '../../../masks/pieces.ts';
import type { Pixels } from '../reading.ts';
import { entranceOf } from './arrows.ts';
import { wallsAndBlots } from './blots.ts';
import { CONVINCING, type Figure } from './figures.ts';
import { marksOf, paintedLikeWalls } from './marks.ts';
import { gapsInPixels } from './region.ts';
import type { Gap, Sight } from './sight.ts';
import { tonesOf, type Tones } from './tones.ts';
import { bestTrial, type Trial } from './trials.ts';

/**
 * Finds the mazes in a picture, and gives the one nearest to a point, or else the largest.
 * @throws InputError where there is none.
 */
export function see(pixels: Pixels): (near?: Point) => { sight: Sight; hasRivals: boolean } {
  const tones = tonesOf(pixels);
  const trial = bestTrial(tones);
  if (!trial) throw new InputError(say.seeing.noMaze());
  const mazes = trial.figures.filter((figure) => isRival(figure, trial.main));
  const sights = new Map<Figure, Sight>();
  return (near) => {
    const figure = near ? nearest(mazes, times(near, 1 / tones.scale)) : trial.main;
    if (!sights.has(figure)) sights.set(figure, sightOf(figure, trial, tones, pixels));
    return { sight: sights.get(figure)!, hasRivals: mazes.length > 1 };
  };
}

function sightOf(figure: Figure, trial: Trial, tones: Tones, pixels: Pixels): Sight {
  const { scale } = tones;
  const mistaken = new Set(paintedLikeWalls(figure, trial.paint, tones.colours));
  const paint = trial.paint.filter((piece) => !mistaken.has(piece));
  const { walls, blots } = wallsAndBlots(figure, paint);
  setPieces(walls, mistaken, 1);
  const entrance = entranceOf(figure, looseInk(figure, trial));
  const marks = marksOf(figure, paint, blots, tones.colours);
  const likeness = figure.likeness * prominenceOf(figure, trial);
  return {
    width: pixels.width,
    height: pixels.height,
    walls: { ...walls, scale },
    inside: { ...figure.inside, scale },
    corridor: figure.corridor * scale,
    wall: figure.wall * scale,
    marks: marks.map((mark) => ({
      ...mark,
      centre: times(mark.centre, scale),
      radius: mark.radius * scale,
    })),
    gaps: gapsInPixels(figure.gaps, scale),
    entrance: entrance && times(entrance, scale),
    likeness,
    doubts: [
      ...(likeness < CONVINCING ? [say.seeing.unlikeMaze()] : []),
      ...(isCropped(figure) ? [say.seeing.cropped()] : []),
    ],
  };
}

/** The ink and paint that are no wall of a figure. */
function looseInk({ walls }: Figure, { ink, paint }: Trial): Mask {
  const loose = copyOf(ink);
  setPieces(loose, paint, 1);
  for (let dot = 0; dot < loose.dots.length; dot++) loose.dots[dot] &= 1 - walls.dots[dot];
  return loose;
}

/** Where the picture's edge cuts through a maze, it makes gaps and parts the floor. */
function isCropped({ gaps, joined, corridor, inside: { width, height } }: Figure): boolean {
  const isAtEdge = ({ centre: { x, y } }: Gap): boolean =>
    Math.min(x, y, width - x, height - y) < 1.2 * corridor;
  return joined < 0.9 && gaps.some(isAtEdge);
}

function isRival(figure: Figure, main: Figure): boolean {
  return figure === main || (figure.likeness > CONVINCING && figure.cells > main.cells / 6);
}

function nearest(figures: readonly Figure[], point: Point): Figure {
  const holding = figures.find(({ inside }) => inside.dots[dotAt(inside, point)]);
  return holding ?? greatest(figures, ({ box }) => -apart(centreOf(box), point))!;
}

/** A figure of a few cells among much other ink is a letter, or if it leaks, a patch of a pattern. */
function prominenceOf({ cells, walls, gaps }: Figure, { ink }: Trial): number {
  const ample = gaps.length > 3 ? 400 : 60;
  return Math.min(1, Math.max((cells / ample) ** 2, (2.5 * countOf(walls)) / countOf(ink)));
}
