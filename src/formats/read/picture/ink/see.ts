import { InputError } from '../../../../core/errors.ts';
import type { Point } from '../../../../core/grid/geometry.ts';
import { say } from '../../../../messages/phrase.ts';
import type { Pixels, Touch } from '../reading.ts';
import { wallsAndBlots } from './blots.ts';
import { CONVINCING, type Figure } from './figures.ts';
import { inReadingOrder, marksOf, paintedLikeWalls } from './marks.ts';
import { apart, centreOf, countOf, dotAt, setDots, times } from './mask.ts';
import { greatest } from './pieces.ts';
import type { Gap, Sight } from './sight.ts';
import { tonesOf } from './tones.ts';
import { applyTouches } from './touches.ts';
import { bestTrial, type Trial } from './trials.ts';

/** Finds the maze in a picture: of several, the one nearest to a point, or else the largest. */
export function see(pixels: Pixels, touches: readonly Touch[] = [], near?: Point): Sight {
  const tones = tonesOf(pixels);
  const { scale } = tones;
  const trial = bestTrial(tones, touches);
  if (!trial) throw new InputError(say.seeing.noMaze());
  const mazes = trial.figures.filter((figure) => isRival(figure, trial.main));
  const figure = near ? nearest(mazes, times(near, 1 / scale)) : trial.main;
  const mistaken = new Set(paintedLikeWalls(figure, trial.paint, tones.colours));
  const paint = trial.paint.filter((piece) => !mistaken.has(piece));
  const { walls, blots } = wallsAndBlots(figure, paint);
  for (const { dots } of mistaken) setDots(walls, dots, 1);
  applyTouches(walls, touches, scale);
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
    gaps: figure.gaps
      .map(({ centre, width }) => ({ centre: times(centre, scale), width: width * scale }))
      .sort(inReadingOrder),
    likeness,
    doubts: [
      ...(likeness < CONVINCING ? [say.seeing.unlikeMaze()] : []),
      ...(isCropped(figure) ? [say.seeing.cropped()] : []),
      ...(mazes.length > 1 && !near ? [say.seeing.severalMazes()] : []),
    ],
  };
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
