// Which sign draws the walls: the frame says so, or convention, or what kind of maze each choice gives.
import { GOAL_SIGNS } from '../../ends.ts';
import { gapsIn, type TileMap } from '../../tiles.ts';
import { regionsOf, tileMapOf, type Census, type Tally } from './census.ts';
import { isAmong, Look, lookOf, usualWall, WALLS } from './conventions.ts';

export interface WallChoice {
  readonly wall?: Tally;
  readonly isSure: boolean;
}

/** The maze that a choice of wall gives. */
interface Outcome {
  /** The share of the floor that is in its largest region. */
  readonly whole: number;
  /** Whether the marks are joined or, without two marks, opposite corners. Unknown if those are walls. */
  readonly isJoined?: boolean;
  readonly marks: number;
  readonly gaps: number;
  /** Whether a way leads in at one gap of the border and out at another. */
  readonly isThrough: boolean;
  readonly floor: number;
  /** The share of the inside that is floor, and the share of the floor that is wider than a corridor. */
  readonly filled: number;
  readonly wide: number;
}

/** The fewest tiles of corridor that are a maze rather than an obstacle: with ends to show it, and without. */
const LEAST_CORRIDOR = { withEnds: 7, alone: 17 };

const LEAST_INSIDE = 9;

/** Chooses among the `open` signs, those without a role. `floor` is one that was given as floor. */
export function chooseWall(census: Census, open: readonly Tally[], floor?: Tally): WallChoice {
  const candidates = open.filter((tally) => couldBeWall(census, tally));
  const likeliest = likeliestWall(candidates);
  if (!likeliest) return { isSure: true };
  const frame = candidates.find((tally) => isFrame(census, tally));
  const rival = floor ?? likeliestFloor(census, open, likeliest);
  const look = lookOf(likeliest.sign);
  if (!rival) return { wall: look > Look.Hollow ? likeliest : undefined, isSure: true };
  if (frame && frame !== likeliest && frame !== rival && lookOf(frame.sign) > Look.Floor) {
    return { wall: frame, isSure: true };
  }
  if (floor || lookOf(rival.sign) === Look.Blank) {
    const isWalledIn = likeliest.framing > (2 / 3) * census.border.length;
    return { wall: likeliest, isSure: !!floor || look > Look.Neutral || isWalledIn };
  }
  return contest(census, likeliest, rival);
}

/** True for a sign that goes all round the maze, but for marks and a few gaps. */
export function isFrame({ tallies, border }: Census, { framing, count }: Tally): boolean {
  const marks = tallies.filter((tally) => tally.count === 1 && tally.framing > 0).length;
  const gaps = border.length - framing - Math.min(2, marks);
  return count > 1 && framing > border.length / 2 && gaps <= Math.max(2, border.length / 8);
}

function couldBeWall({ tiles }: Census, { sign, count }: Tally): boolean {
  if (isAmong(GOAL_SIGNS, sign)) return count > Math.max(3, tiles.length / 5);
  return lookOf(sign) > Look.Blank && (count > 1 || WALLS.includes(sign.toUpperCase()));
}

function likeliestWall(candidates: readonly Tally[]): Tally | undefined {
  const ranked = candidates.toSorted(
    (one, other) => lookOf(other.sign) - lookOf(one.sign) || other.framing - one.framing,
  );
  // A lone X or 1 is a mark wherever another sign can be the wall.
  const hasOther = ranked.some(({ sign, count }) => count > 1 && lookOf(sign) >= Look.Neutral);
  const likely = ranked.filter(
    ({ sign, count }) => count > 1 || !hasOther || lookOf(sign) === Look.Solid,
  );
  const spelt = (sign?: string): Tally | undefined =>
    likely.find((tally) => tally.sign.toUpperCase() === sign);
  const usual = spelt(usualWall((sign) => spelt(sign)?.rows ?? 0));
  // A drawn path may cross more rows than the walls do.
  return usual && (usual.sign !== '*' || lookOf(likely[0].sign) < Look.Solid) ? usual : likely[0];
}

/** Of the signs that take a fair share of what the wall leaves, the one that looks most like floor. */
export function likeliestFloor(
  { tiles }: Census,
  open: readonly Tally[],
  wall?: Tally,
): Tally | undefined {
  const least = (tiles.length - (wall?.count ?? 0)) / 10;
  const inside = ({ count, framing }: Tally): number => count - framing / 2;
  return open
    .filter(({ sign }) => sign.toUpperCase() !== wall?.sign.toUpperCase())
    .filter(({ sign, count }) => count >= least && count > (lookOf(sign) < Look.Neutral ? 0 : 1))
    .filter(({ sign, count }) => count > 3 || !isAmong(GOAL_SIGNS, sign))
    .sort((one, other) => lookOf(one.sign) - lookOf(other.sign) || inside(other) - inside(one))[0];
}

/** Decides between two signs of which one is wall and one floor. Convention prefers the `first`. */
function contest(census: Census, first: Tally, second: Tally): WallChoice {
  const [look, otherLook] = [lookOf(first.sign), lookOf(second.sign)];
  if (first.sign === '1' && second.sign === '0') return contestDigits(census, first, second);
  const isUsual =
    look === Look.Solid ||
    (look === Look.Heavy && (first.sign !== '1' || otherLook < Look.Neutral)) ||
    (look > Look.Floor && otherLook === Look.Floor);
  if (isUsual && !isFrame(census, second)) return { wall: first, isSure: true };
  const framer = second.framing > first.framing ? second : first;
  const outcome = outcomeOf(census, framer);
  if (isUsual) {
    const isGapped = outcome.gaps === 2 && outcome.marks < 2;
    const isMaze =
      outcome.whole > 0.8 &&
      isWinding(outcome) &&
      outcome.floor >= LEAST_CORRIDOR[look === Look.Solid && !isGapped ? 'alone' : 'withEnds'];
    const isDoubtful = otherLook >= Look.Neutral || (isMaze && !hasInnerFrame(census, first));
    return { wall: isDoubtful ? second : first, isSure: !isDoubtful };
  }
  const isMaze =
    outcome.isJoined ?? (outcome.whole > 0.8 && outcome.wide < 0.25 && outcome.floor > 4);
  return { wall: framer, isSure: isFrame(census, framer) && isMaze };
}

/** 1 is the wall in most files and 0 in many, so a maze that makes sense only the other way counts. */
function contestDigits(census: Census, one: Tally, zero: Tally): WallChoice {
  const usual = { wall: one, isSure: true };
  const doubtful = { wall: zero, isSure: false };
  const { length } = census.tiles;
  if (
    isFrame(census, one) &&
    one.framing >= census.border.length - 2 &&
    zero.count > 0.4 * length
  ) {
    return usual;
  }
  const [kept, turned] = [outcomeOf(census, one), outcomeOf(census, zero)];
  if (isFrame(census, one) && !isNotched(kept, turned)) {
    return isScattered(kept) && zero.count <= 0.4 * length && turned.whole > 0.9 ? doubtful : usual;
  }
  if (isFrame(census, zero) && !isNotched(turned, kept)) {
    const isWhole = turned.whole > 0.8 && turned.isJoined !== false;
    const isMaze = isWinding(turned) && isLongEnough(turned);
    const isUsed = turned.marks > 0 || turned.gaps === 0 || turned.isThrough;
    if (isWhole && isMaze) return { wall: zero, isSure: isUsed && !hasInnerFrame(census, one) };
    const isPossible = isWhole ? hasEnds(turned) && length >= 15 : isMaze && turned.whole > 0.4;
    return isPossible ? doubtful : usual;
  }
  if (
    kept.isJoined ||
    (kept.isThrough && kept.whole > 0.8 && (kept.wide < 0.25 || !turned.isJoined))
  )
    return usual;
  const isBetter =
    turned.whole > 0.8 && kept.whole < 0.6 && length >= (one.count < zero.count ? 25 : 16);
  // Marks that only a way along the walls would join are what any maze without a solution has.
  if (kept.marks > 1) return isBetter && turned.isJoined ? doubtful : usual;
  const isTrail =
    turned.isThrough && turned.whole === 1 && kept.isJoined === undefined && length >= 16;
  return isBetter || isTrail || turned.isJoined ? doubtful : usual;
}

/**
 * True where a frame is rather the outer corridor of a maze without one: it is all of a piece, and what
 * would be its doors are the ends of walls, too many and leading nowhere.
 */
function isNotched(framed: Outcome, open: Outcome): boolean {
  return framed.gaps > 2 && framed.marks === 0 && !framed.isThrough && open.whole === 1;
}

/** Pockets in a solid block may be obstacles in a field. Marks excuse a few of them, as a maze without a solution. */
function isScattered({ whole, floor, marks, isJoined, isThrough }: Outcome): boolean {
  if (isJoined || whole === 1) return false;
  if (whole < 0.3 && floor >= LEAST_CORRIDOR.withEnds) return true;
  return marks === 0 && !isThrough && whole * floor < LEAST_CORRIDOR.withEnds / 2;
}

function hasEnds({ isJoined, gaps }: Outcome): boolean {
  return isJoined === true || gaps > 1;
}

function isLongEnough(outcome: Outcome): boolean {
  return outcome.floor >= LEAST_CORRIDOR[hasEnds(outcome) ? 'withEnds' : 'alone'];
}

function isWinding({ filled, wide }: Outcome): boolean {
  return filled > 0.45 && wide < 0.25;
}

/** True where a sign closes the ring inside the border, as a wall with a margin round it does. */
function hasInnerFrame({ lines, columns }: Census, { sign }: Tally): boolean {
  const inside = lines.slice(1, -1).map(({ text }) => text.slice(1, columns - 1));
  const ring = inside.map((text, at) =>
    at % (inside.length - 1) === 0 ? text : text.slice(0, 1) + text.slice(-1),
  );
  return inside.length > 4 && ring.join('').replaceAll(sign, '').length <= 2;
}

function outcomeOf(census: Census, wall: Tally): Outcome {
  const map = tileMapOf(census, (tally) => tally !== wall);
  const { of, sizes } = regionsOf(map);
  const floor = census.tiles.length - wall.count;
  const marks = census.tallies.filter((tally) => tally.count === 1 && tally !== wall);
  const ends = marks.length > 1 ? marks.map(({ first }) => first) : [0, of.length - 1];
  const gaps = gapsIn(map);
  const joinsTwo = (tiles: readonly number[]): boolean =>
    new Set(tiles.map((tile) => of[tile])).size < tiles.length;
  return {
    whole: sizes.reduce((most, size) => Math.max(most, size)) / floor,
    isJoined: ends.every((tile) => map.floor[tile]) ? joinsTwo(ends) : undefined,
    marks: marks.length,
    gaps: gaps.length,
    isThrough: joinsTwo(gaps),
    floor,
    filled: floor / Math.max(LEAST_INSIDE, census.tiles.length - census.border.length),
    wide: squaresIn(map) / floor,
  };
}

/** How many squares of four tiles are all floor. */
function squaresIn({ columns, floor }: TileMap): number {
  let count = 0;
  for (let tile = columns + 1; tile < floor.length; tile++) {
    if (tile % columns === 0) continue;
    count += floor[tile] & floor[tile - 1] & floor[tile - columns] & floor[tile - columns - 1];
  }
  return count;
}
