import { greatest } from '../../../../core/collections/extremes.ts';
import type { Point } from '../../../../core/grid/geometry.ts';
import { say, type Phrase } from '../../../../messages/phrase.ts';
import { apart, dotAt, times } from '../../../masks/mask.ts';
import { named, type Gap, type Sight, type Sign } from '../ink/sight.ts';
import type { Corrections } from '../reading.ts';
import { hubOf } from './hub.ts';

export interface Ends {
  readonly from?: Point;
  readonly to?: Point;
  readonly notes: readonly Phrase[];
  readonly doubts: readonly Phrase[];
}

/** The ends that someone gave, and for the rest those that the picture shows. */
export function endsOf(sight: Sight, given: Corrections): Ends {
  const [from, to] = [given.from, given.to].map((end) => end && entered(sight, end));
  if (from && to) return { from, to, notes: [], doubts: [] };
  const known = from ?? to;
  const shown = byArrow(shownEnds(sight, known), sight);
  if (!known) return shown;
  // Someone who starts at what was taken for the goal means to go the other way.
  const [same, opposite] = from ? [shown.from, shown.to] : [shown.to, shown.from];
  const isTaken = opposite && apart(opposite, known) < 2 * sight.corridor;
  const other = isTaken ? same : (opposite ?? same);
  const isFree = other && apart(other, known) >= 2 * sight.corridor;
  const rest = isFree ? other : undefined;
  const ends = { from: from ?? rest, to: to ?? rest };
  if (!rest) return { ...ends, notes: [], doubts: [] };
  const settled = rest === shown.from ? [say.seeing.smallMark(), say.seeing.unclearCentre()] : [];
  return {
    ...ends,
    notes: [say.seeing[from ? 'goalShown' : 'startShown']()],
    doubts: shown.doubts.filter((doubt) => settled.every(({ code }) => code !== doubt.code)),
  };
}

export function isOn({ centre, radius }: Sign, point: Point, { corridor }: Sight): boolean {
  return apart(centre, point) < radius + corridor / 2;
}

function byArrow(ends: Ends, { entrance, corridor, wall }: Sight): Ends {
  const { from, to } = ends;
  if (!entrance || !from || !to) return ends;
  const isBackwards = apart(to, entrance) < Math.min(corridor + wall, apart(from, entrance));
  return isBackwards ? { ...ends, from: to, to: from } : ends;
}

/** A mark at the end that is `known` raises no doubt. */
function shownEnds(sight: Sight, known?: Point): Ends {
  const { marks, gaps, corridor, wall } = sight;
  const ends = (from: Point, to: Point, note: Phrase, ...doubts: Phrase[]): Ends => ({
    from,
    to,
    notes: [note],
    doubts,
  });
  const isAt = (mark: Sign, gap: Gap): boolean =>
    apart(mark.centre, gap.centre) < mark.radius + 1.5 * (corridor + wall);
  const [start, goal] = ['start', 'goal'].map((role) => marks.find((mark) => mark.role === role));
  const inner = marks.filter(
    (mark) => isInside(sight, mark.centre) && !gaps.some((gap) => isAt(mark, gap)),
  );
  const spare = inner.find((mark) => !mark.role && !(known && isOn(mark, known, sight)));
  const doubtsOfSpare = spare ? [say.seeing.loneMark(named(spare.centre))] : [];
  if (start && goal) {
    const [from, to] = [entered(sight, start.centre), entered(sight, goal.centre)];
    const doubts = [...doubtsOfSpare];
    // Twin marks far from two gaps may as well be dirt, or things to collect.
    const twins = start.colour.every((part, at) => Math.abs(part - goal.colour[at]) < 40);
    if (twins && !known && gaps.length === 2 && inner.length > 0)
      doubts.push(say.seeing.marksOrGaps());
    if (apart(from, to) > corridor) return ends(from, to, say.seeing.byMarks(), ...doubts);
  }
  if (gaps.length >= 2) {
    const first = gaps[0].centre;
    const last = greatest(gaps, ({ centre }) => apart(centre, first))!.centre;
    const doubts = [
      ...(gaps.length > 2 ? [say.seeing.manyGaps(gaps.length)] : []),
      ...doubtsOfSpare,
    ];
    return ends(first, last, say.seeing.byGaps(), ...doubts);
  }
  if (gaps.length === 1) {
    const [{ centre: from }] = gaps;
    const hub = hubOf(sight);
    if (inner.length === 1) {
      const [{ centre, radius }] = inner;
      const mayBeDirt = radius < corridor / 5 && apart(centre, hub.centre) > corridor;
      const doubts = mayBeDirt ? [say.seeing.smallMark()] : [];
      return ends(from, centre, say.seeing.byGapAndMark(), ...doubts);
    }
    const doubts = hub.plain && inner.length === 0 ? [] : [say.seeing.unclearCentre()];
    return ends(from, hub.centre, say.seeing.byGapAndCentre(), ...doubts);
  }
  return { from: marks.length === 1 ? marks[0].centre : undefined, notes: [], doubts: [] };
}

function isInside({ inside }: Sight, point: Point): boolean {
  const { x, y } = times(point, 1 / inside.scale);
  const shown = x >= 0 && y >= 0 && x < inside.width && y < inside.height;
  return shown && inside.dots[dotAt(inside, { x, y })] === 1;
}

/** A point outside the maze stands for the gap that it is near. */
function entered(sight: Sight, point: Point): Point {
  if (isInside(sight, point)) return point;
  const gap = greatest(sight.gaps, ({ centre }) => -apart(centre, point));
  const mark = sight.marks.find(({ centre, radius }) => apart(centre, point) <= radius);
  const reach = 4 * (sight.corridor + sight.wall) + (mark?.radius ?? 0);
  return gap && apart(gap.centre, point) < reach ? gap.centre : point;
}
