// Which signs mark the ends: the usual letters, or else the signs that stand alone.
import { say } from '../../../../messages/phrase.ts';
import { GOAL_SIGNS, START_SIGNS } from '../../ends.ts';
import { meaningOf } from '../stand-ins.ts';
import type { Tally } from './census.ts';
import { isAmong, isArrow, leaningOf, Look, lookOf } from './conventions.ts';
import type { Legend } from './legend.ts';

/** Gives the usual letters their roles, unless other signs were given those. */
export function settleUsualEnds(legend: Legend): void {
  const isNumeric = /^[01]$/.test(legend.signsFor('wall'));
  const usual = (role: 'start' | 'goal', signs: string): Tally[] => {
    const found = legend.open.filter(({ sign }) => isAmong(signs, sign));
    const isTaken = legend.having(role).length > 0;
    if (!isTaken) legend.assign(role, found);
    else legend.assign('floor', found.filter(isLone));
    return isTaken ? [] : found;
  };
  const starts = usual('start', START_SIGNS + (isNumeric ? '2' : ''));
  const goals = usual('goal', GOAL_SIGNS + (isNumeric ? '3' : ''));
  const [two, three] = [starts, goals].map((ends) => ends.some(({ sign }) => '23'.includes(sign)));
  if (two || three)
    legend.notes.push(say.reading[!three ? 'digitStart' : two ? 'digitEnds' : 'digitGoal']());
  const [start, ...spare] = starts.toSorted(
    (one, other) => one.count - other.count || byLean(one, other),
  );
  if (start && (spare.length > 0 || start.count > 1)) {
    const second = starts[1] ?? start;
    legend.doubt(say.reading.secondStart(legend.quote(second)), second.last);
    legend.assign('floor', start.count > 1 ? starts : spare);
    if (goals.length === 0) legend.assign('goal', spare.slice(0, 1));
  }
  const other = goals.find(({ sign }) => sign.toUpperCase() !== goals[0].sign.toUpperCase());
  if (other) {
    legend.doubt(
      say.reading.twoGoalSigns(legend.quote(goals[0]), legend.quote(other)),
      other.first,
    );
    const [first] = goals.toSorted(byLean);
    if (!start && first.count === 1) legend.assign('start', [first]);
  }
}

/**
 * Takes signs that stand alone for the ends that are still missing. `gaps` is how many openings
 * in the outer wall hold no mark, and so could be those ends too.
 */
export function settleLoneEnds(legend: Legend, gaps: () => number): void {
  const missing = (['start', 'goal'] as const).filter((role) => legend.having(role).length === 0);
  const present = legend.census.tallies.map(({ sign }) => sign);
  // One dot is a mark among spaces, and else only a short floor. Keys are an aim in themselves.
  const isMark = (tally: Tally): boolean =>
    isLone(tally) && (tally.sign !== '.' || present.includes(' '));
  const lone = legend.open.filter(isMark).sort(byLean);
  if (
    missing.length === 0 ||
    lone.length === 0 ||
    present.some((sign) => meaningOf(sign)?.kind === 'key')
  )
    return;
  if (lone.length !== missing.length || gaps() >= missing.length) {
    legend.doubt(say.signs.mayBeEnd(legend.quote(lone[0])), lone[0].first);
  }
  const isGoalFirst = lone.length === 1 && leaningOf(lone[0].sign) >= 0;
  for (const role of isGoalFirst ? missing.toReversed() : missing) {
    const mark = role === 'start' ? lone.shift() : lone.pop();
    if (!mark) continue;
    legend.assign(role, [mark]);
    legend.notes.push(say.signs.alone[role](legend.quote(mark)));
  }
}

/** An arrow shows a way rather than a place, and one dash or space is only a short floor. */
export function isLone({ sign, count }: Tally): boolean {
  return count === 1 && !isArrow(sign) && (lookOf(sign) > Look.Floor || '.•'.includes(sign));
}

function byLean(one: Tally, other: Tally): number {
  return leaningOf(one.sign) - leaningOf(other.sign);
}
