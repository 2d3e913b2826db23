// The one way in which signs get their roles: what was given, what a named format says, and then the
// structure of the drawing, with convention as evidence. Whatever is left in doubt is asked.
import { say } from '../../../../messages/phrase.ts';
import { gapsIn } from '../../tiles.ts';
import { noMaze } from '../block.ts';
import { tileMapOf, type Tally } from './census.ts';
import { FLOORS, isAmong, isArrow, Look, lookOf } from './conventions.ts';
import { doorsOf } from './doors.ts';
import { isLone, settleLoneEnds, settleUsualEnds } from './end-signs.ts';
import { isFrame } from './frame.ts';
import type { Legend } from './legend.ts';
import { settlePaths, settleStarPath } from './paths.ts';
import { ROLES, type Role } from './roles.ts';
import { chooseWall, likeliestFloor } from './wall-sign.ts';

/** What the signs of a named format mean, in upper case. */
export type Meanings = { readonly [Name in Role]?: string };

/** More signs, with no usual wall among them and no frame, are other data. */
const MOST_KINDS = 7;

export function applyMeanings(legend: Legend, meanings: Meanings): void {
  const isTaken = (role: Role): boolean =>
    (role === 'start' || role === 'goal') && legend.having(role).length > 0;
  for (const role of ROLES) {
    const signs = legend.open.filter(({ sign }) => isAmong(meanings[role] ?? '', sign));
    legend.assign(isTaken(role) ? 'floor' : role, signs);
  }
}

/** Settles every sign of a drawing in tiles. */
export function settleTiles(legend: Legend): void {
  const { census } = legend;
  if (legend.having('wall').length === 0) {
    settleStarPath(legend);
    settleWall(legend);
  }
  const floor = likeliestFloor(
    census,
    [...legend.having('floor'), ...legend.open],
    legend.having('wall')[0],
  );
  if (floor && isMainFloor(legend, floor)) legend.assign('floor', [floor]);
  settleUsualEnds(legend);
  settleLoneEnds(legend, () => {
    const walls = legend.having('wall');
    const marks = [
      ...legend.open.filter(isLone),
      ...legend.having('start'),
      ...legend.having('goal'),
    ];
    return gapsIn(tileMapOf(census, (tally) => !walls.includes(tally) && !marks.includes(tally)))
      .length;
  });
  settleFrame(legend);
  settlePaths(legend);
  settleStrokes(legend);
  settleRest(legend, `${FLOORS}_-`, legend.knowsWalls ? Look.Solid : Look.Heavy);
}

/** Settles what stands between thin walls, whose own signs have their role already. */
export function settleMarks(legend: Legend, gaps: () => number): void {
  settleUsualEnds(legend);
  settleLoneEnds(legend, gaps);
  legend.assign(
    'floor',
    legend.open.filter(({ sign }) => isArrow(sign)),
  );
  settleRest(legend, '.*·•O', Infinity);
}

function settleWall(legend: Legend): void {
  const { census } = legend;
  const [floor] = legend
    .having('floor')
    .filter(({ sign, count }) => sign !== '*' && count > census.tiles.length / 10);
  const { wall, isSure } = chooseWall(census, legend.open, floor);
  if (!wall) return;
  const isEven = new Set(census.lines.map(({ text }) => text.length)).size <= 2;
  const isWalledIn = wall.framing > census.border.length / 2;
  const isMotley = !isEven || census.tallies.length > MOST_KINDS;
  if (lookOf(wall.sign) <= Look.Neutral && isMotley && !isWalledIn) throw noMaze();
  const twins = legend.open.filter(
    ({ sign, framing }) => sign.toUpperCase() === wall.sign.toUpperCase() && framing > 2,
  );
  legend.assign('wall', [wall, ...twins]);
  const hasZeros = census.tallies.some(({ sign }) => sign === '0');
  if (!isSure) legend.doubt(say.signs.whichWall());
  else if (wall.sign === '0') legend.notes.push(say.signs.frameIsWall(legend.quote(wall)));
  else if (wall.sign === '1' && hasZeros && !isFrame(census, wall)) {
    legend.notes.push(say.reading.oneIsWall());
  }
}

/** A maze needs a floor, so the likeliest sign is that, unless it may as well be a second wall or a goal. */
function isMainFloor(legend: Legend, floor: Tally): boolean {
  if (lookOf(floor.sign) < Look.Neutral) return floor.count > 1 || !legend.open.some(isRepeated);
  const isWallToo = legend.having('wall').every(({ sign }) => lookOf(sign) > Look.Hollow);
  if (lookOf(floor.sign) === Look.Solid && isWallToo && isFrame(legend.census, floor)) return false;
  const others = [...legend.having('floor'), ...legend.open].filter((tally) => tally !== floor);
  return others.every(({ sign, count }) => lookOf(sign) > Look.Floor && count <= floor.count);
}

function isRepeated({ count }: Tally): boolean {
  return count > 1;
}

/** Signs that stand only in the border, and close it together with the walls, are a frame. */
function settleFrame(legend: Legend): void {
  const { border } = legend.census;
  const rim = legend.open.filter(
    ({ sign, count, framing }) => count > 2 && framing >= count && !isAmong('.*·•', sign),
  );
  const framing = (tallies: Tally[]): number =>
    tallies.reduce((sum, each) => sum + each.framing, 0);
  const isClosed = framing([...rim, ...legend.having('wall')]) >= border.length - 4;
  if (isClosed && framing(rim) > border.length / 3) legend.assign('wall', rim);
}

/** Beside upright bars, level strokes are likelier to be walls than floor. */
function settleStrokes(legend: Legend): void {
  const strokes = legend.open.filter(({ sign }) => '-_'.includes(sign));
  if (strokes.length === 0 || legend.knowsWalls || !legend.signsFor('wall').includes('|')) return;
  legend.assign('wall', strokes);
  legend.doubt(say.signs.whichWall());
}

/** The usual floors are that. Any other sign is in doubt, and guessed to be a wall from some look on. */
function settleRest(legend: Legend, usualFloors: string, wallLook: number): void {
  const hasDoors = doorsOf(legend.census).length > 0;
  for (const tally of legend.open) {
    const { sign, first } = tally;
    const look = lookOf(sign);
    const isUsual =
      look === Look.Blank || isAmong(usualFloors, sign) || (hasDoors && isArrow(sign));
    const isWall = !isUsual && look >= wallLook;
    legend.assign(isWall ? 'wall' : 'floor', [tally]);
    if (!isUsual && !legend.knowsWalls)
      legend.doubt(say.reading.unknownSign(legend.quote(tally)), first);
  }
}
