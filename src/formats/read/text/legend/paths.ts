// A solution that is drawn into a maze is floor, whatever its sign.
import { say } from '../../../../messages/phrase.ts';
import { GOAL_SIGNS, START_SIGNS } from '../../ends.ts';
import type { TileMap } from '../../tiles.ts';
import { regionsOf, tileMapOf, type Census, type Tally } from './census.ts';
import { FLOORS, isAmong, isArrow, Look, lookOf } from './conventions.ts';
import type { Legend } from './legend.ts';

/** Stars are a usual wall too, so they are a path only as one bare line between the ends. */
export function settleStarPath(legend: Legend): void {
  const { census, open } = legend;
  const [stars, start, goal] = ['*', START_SIGNS, GOAL_SIGNS].map((signs) =>
    open.find(({ sign }) => isAmong(signs, sign)),
  );
  if (!stars || !start || !goal) return;
  const tips = tipsOfPath(census, [stars], start, [goal]);
  if (tips?.length !== 2 || !tips.includes(start.first) || !tips.includes(goal.first)) return;
  legend.assign('floor', [stars]);
  const mayBlock = stars.count === 1 && open.every(({ sign }) => lookOf(sign) < Look.Solid);
  if (mayBlock && census.columns > 1 && census.lines.length > 1)
    legend.doubt(say.signs.whichWall());
}

/** A sign that leads from the start to a goal and nowhere else is a solution. So are arrows together. */
export function settlePaths(legend: Legend): void {
  const [[start], goals] = [legend.having('start'), legend.having('goal')];
  if (!start || goals.length === 0) return;
  const strange = legend.open.filter(
    ({ sign }) => !isAmong(FLOORS, sign) && lookOf(sign) > Look.Floor,
  );
  const arrows = strange.filter(({ sign }) => isArrow(sign));
  const repeated = strange.filter(({ count }) => count > 1).map((tally) => [tally]);
  for (const path of [arrows, ...repeated].slice(0, 4)) {
    const tips = path.length > 0 && tipsOfPath(legend.census, path, start, goals);
    if (tips && tips.length <= 2) legend.assign('floor', path);
  }
}

/** The loose ends of some signs, where all of them hang together and join the start to a goal. */
function tipsOfPath(
  census: Census,
  path: readonly Tally[],
  start: Tally,
  goals: readonly Tally[],
): number[] | undefined {
  const map = tileMapOf(census, (tally) => [...path, start, ...goals].includes(tally));
  const { of, sizes } = regionsOf(map);
  const length = path.reduce((sum, { count }) => sum + count, 2);
  const region = of[start.first];
  const isJoined = goals.some(({ first, last }) => of[first] === region || of[last] === region);
  return isJoined && sizes[region] === length ? tipsOf(map) : undefined;
}

/** The tiles at which a line stops. */
function tipsOf({ floor, columns }: TileMap): number[] {
  const tips: number[] = [];
  for (let tile = floor.indexOf(1); tile >= 0; tile = floor.indexOf(1, tile + 1)) {
    const x = tile % columns;
    const sides = [x > 0 && tile - 1, x < columns - 1 && tile + 1, tile - columns, tile + columns];
    if (sides.filter((side) => side !== false && floor[side]).length === 1) tips.push(tile);
  }
  return tips;
}
