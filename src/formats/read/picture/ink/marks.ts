// The marks that may stand for a maze's ends, and which end each stands for. All is in dots.
import { greatest } from '../../../../core/collections/extremes.ts';
import { grow, type Box } from '../../../../core/grid/geometry.ts';
import {
  apart,
  boxRound,
  centreOf,
  dotAt,
  inReadingOrder,
  longSide,
  middleOf,
  overlap,
  shortSide,
} from '../../../masks/mask.ts';
import { maskOf, shareIn, takePiece, type Piece } from '../../../masks/pieces.ts';
import type { Pixels } from '../reading.ts';
import { colourOfDot, differ, hueOf, huesApart, usualColour, type Colour } from './colours.ts';
import type { Figure } from './figures.ts';
import type { Sign } from './sight.ts';

/** With more patches of paint than this, the picture is just colourful. */
const MOST_PATCHES = 200;

interface Candidate extends Sign {
  /** A ring in a cell is Clew's own sign for the goal, whatever its colour. */
  readonly ring?: boolean;
}

export function marksOf(
  figure: Figure,
  paint: readonly Piece[],
  blots: readonly Box[],
  colours: Pixels,
): Sign[] {
  const { corridor, wall, inside, gaps } = figure;
  const pitch = corridor + wall;
  const isWithin = ({ centre }: Sign): boolean => inside.dots[dotAt(inside, centre)] === 1;
  const isAtGap = ({ centre, radius }: Sign): boolean =>
    gaps.some((gap) => apart(gap.centre, centre) < radius + 2.5 * pitch);
  const found = paint.filter(
    (piece) =>
      piece.dots.length >= (corridor / 8) ** 2 && overlap(piece, grow(figure.box, 4 * pitch)),
  );
  const patches = found.length > MOST_PATCHES ? [] : found;
  const isRoute = (piece: Piece): boolean =>
    longSide(piece) > 2.5 * pitch &&
    piece.dots.length < 0.5 * longSide(piece) * Math.max(shortSide(piece), 2 * pitch) &&
    shareIn(piece, inside) > 0.7;
  const spots = patches.filter((piece) => !isRoute(piece));
  const signs = gathered(spots, colours, corridor)
    .map((group) => signOf(group, colours, corridor))
    .filter((sign) => sign.radius > corridor / 9 && sign.radius < longSide(figure.box) / 3)
    .filter((sign) => isWithin(sign) || isAtGap(sign));
  // Small signs beside a larger one belong to it, as the arrows round Clew's player do.
  const attends = (sign: Sign, other: Sign): boolean =>
    sign.radius < 0.7 * other.radius && apart(sign.centre, other.centre) < 1.3 * pitch;
  const painted = signs.filter(
    (sign) => signs.length <= 2 || !signs.some((other) => attends(sign, other)),
  );
  const inked = blots.map((box): Candidate => {
    const centre = centreOf(box);
    const colour = colourOfDot(colours, dotAt(inside, centre));
    return { centre, radius: longSide(box) / 2, colour };
  });
  const routes = patches.filter(isRoute);
  const isApart = (sign: Sign, others: readonly Sign[]): boolean =>
    others.every(({ centre, radius }) => apart(centre, sign.centre) > radius + pitch);
  const enough = gaps.length === 2 || painted.length === 2;
  const known = [...painted, ...(enough ? [] : inked.filter((sign) => isApart(sign, painted)))];
  const tips = routes.length === 1 && gaps.length < 2 ? tipsOf(routes[0], figure, colours) : [];
  return withRoles(
    [...known, ...tips.filter((tip) => isApart(tip, known))],
    painted,
    tips.length > 0 ? known.length > 0 : gaps.length === 0,
  );
}

/** A table can mislead about the hue of the walls, so that bits of them were taken for paint. */
export function paintedLikeWalls(
  { walls, inside }: Figure,
  paint: readonly Piece[],
  colours: Pixels,
): Piece[] {
  if (paint.length === 0) return [];
  const dots = [];
  for (let dot = 0; dot < walls.dots.length; dot += 7) if (walls.dots[dot]) dots.push(dot);
  const wall = colourOf(dots, colours);
  const isAlike = (colour: Colour): boolean =>
    huesApart(hueOf(colour), hueOf(wall)) < 30 && differ(colour, wall) < 55;
  return paint.filter(
    (piece) => shareIn(piece, inside) > 0.5 && isAlike(colourOf(piece.dots, colours)),
  );
}

function colourOf(dots: ArrayLike<number>, colours: Pixels): Colour {
  const stride = Math.ceil(dots.length / 500);
  const some = Array.from({ length: dots.length / stride }, (_, at) => dots[at * stride]);
  return usualColour(some.map((dot) => colourOfDot(colours, dot)));
}

/** The letters of a word, or the parts of a small drawing, are one mark. */
function gathered(spots: readonly Piece[], colours: Pixels, corridor: number): Piece[][] {
  const hues = new Map(spots.map((spot) => [spot, hueOf(colourOf(spot.dots, colours))]));
  const together = (one: Piece, other: Piece): boolean => {
    const space = Math.max(corridor / 4, Math.min(longSide(one), longSide(other)) / 2);
    const alike = huesApart(hues.get(one)!, hues.get(other)!) < 40;
    return overlap(grow(one, alike ? space : 0), other);
  };
  let groups: Piece[][] = [];
  for (const spot of spots) {
    const joined = groups.filter((group) => group.some((other) => together(spot, other)));
    groups = [...groups.filter((group) => !joined.includes(group)), [spot, ...joined.flat()]];
  }
  return groups;
}

function signOf(group: readonly Piece[], colours: Pixels, corridor: number): Candidate {
  const box = boxRound(group);
  const [centre, radius] = [centreOf(box), longSide(box) / 2];
  const { dots } = greatest(group, (piece) => piece.dots.length)!;
  const isOnRim = (dot: number): boolean => apart(middleOf(colours, dot), centre) > 0.4 * radius;
  const ring = radius < 0.6 * corridor && shortSide(box) > 1.6 * radius && dots.every(isOnRim);
  return { centre, radius, colour: colourOf(dots, colours), ring };
}

/** The two ends of a route that is drawn already. */
function tipsOf(route: Piece, { inside, corridor }: Figure, colours: Pixels): Candidate[] {
  const { dots } = takePiece(maskOf([route], inside), route.dots.at(-1)!, 'corners');
  const colour = colourOf(dots, colours);
  return [dots[0], dots.at(-1)!].map((dot) => ({
    centre: middleOf(inside, dot),
    radius: corridor / 2,
    colour,
  }));
}

/**
 * Of two marks, green starts and red ends, but Clew itself goes from red to teal. Of more marks,
 * only such a pair is taken for the ends. Marks in ink may be dirt, so they count only where `needed`.
 */
export function withRoles(
  marks: readonly Candidate[],
  painted: readonly Candidate[],
  needed: boolean,
): Sign[] {
  const near = (hue: number, within: number): Candidate[] =>
    painted.filter(({ colour }) => huesApart(hueOf(colour), hue) < within);
  const [greens, teals, reds] = [near(115, 42), near(170, 13), near(0, 25)];
  const lateness = (mark: Candidate): number =>
    2 * Number(mark.ring || teals.includes(mark) || !painted.includes(mark)) +
    Number(reds.includes(mark)) -
    Number(greens.includes(mark));
  const pair =
    [greens, teals]
      .map((some) => [...some, ...reds])
      .find((both) => both.length === 2 && reds.length === 1) ?? [];
  const ends = [needed ? marks : [], painted, pair].find((some) => some.length === 2) ?? [];
  const [start, goal] = ends.toSorted(
    (one, other) => lateness(one) - lateness(other) || inReadingOrder(one, other),
  );
  return marks.toSorted(inReadingOrder).map((mark) => {
    const { centre, radius, colour } = mark;
    if (mark !== start && mark !== goal) return { centre, radius, colour };
    return { centre, radius, colour, role: mark === start ? 'start' : 'goal' };
  });
}
