// Which sign draws the walls: the frame says so, or convention, or what kind of maze each choice gives.
import { GOAL_SIGNS } from '../../ends.ts';
import type { Census, Tally } from './census.ts';
import { isAmong, Look, lookOf, usualWall, WALLS } from './conventions.ts';
import { wallAmongDigits } from './digits.ts';
import { hasInnerFrame, isFrame } from './frame.ts';
import { LEAST_CORRIDOR, tryAsWall } from './trial.ts';

export interface WallChoice {
  readonly wall?: Tally;
  readonly isSure: boolean;
}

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
  if (first.sign === '1' && second.sign === '0') {
    const wall = wallAmongDigits(census, first, second);
    return { wall: wall === 'one' ? first : second, isSure: wall !== 'perhaps zero' };
  }
  const isUsual = isUsualPair(first.sign, second.sign);
  if (isUsual && !isFrame(census, second)) return { wall: first, isSure: true };
  const outer = second.framing > first.framing ? second : first;
  const trial = tryAsWall(census, outer);
  if (!isUsual) {
    // Convention says nothing, so the wall is what runs round a maze.
    const isMaze = trial.joinsEnds ?? (trial.isWhole && trial.isNarrow && trial.floor > 4);
    return { wall: outer, isSure: isFrame(census, outer) && isMaze };
  }
  // The usual floor runs all round. It is a margin, unless it makes a maze as the wall.
  const hasDoors = trial.gaps === 2 && trial.marks < 2;
  const least =
    LEAST_CORRIDOR[lookOf(first.sign) === Look.Solid && !hasDoors ? 'alone' : 'withEnds'];
  const isMaze = trial.isWhole && trial.isWinding && trial.floor >= least;
  const isMargin = lookOf(second.sign) < Look.Neutral && (!isMaze || hasInnerFrame(census, first));
  return { wall: isMargin ? first : second, isSure: isMargin };
}

/** True where convention alone says that one sign is the wall and the other the floor. */
function isUsualPair(wall: string, floor: string): boolean {
  if (lookOf(wall) === Look.Solid) return true;
  // Among other digits, 1 is only a number.
  if (lookOf(wall) === Look.Heavy) return wall !== '1' || lookOf(floor) < Look.Neutral;
  return lookOf(wall) > Look.Floor && lookOf(floor) === Look.Floor;
}
