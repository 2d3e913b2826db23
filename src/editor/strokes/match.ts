import { between, gap, type Point } from '../../core/grid/geometry.ts';
import { least } from '../../core/collections/extremes.ts';
import { gapToLink, type Knot, type Link, type Net } from './net.ts';

// Lengths are in the net's pitch.
const SAMPLE_STEP = 0.2;
/** How far from the hand a path may lie. */
const REACH = 1.3;
/** A hand that ends this near to where it began means to close a shape. */
const CLOSING_GAP = 0.75;
/** An end this near to a knot that it leans to is drawn there. */
const SNAP = 0.65;
/** One link stands for at most this many samples. */
const MOST_SAMPLES = 12;
/** The first and last of this many samples tell how a stroke sets out and arrives. */
const END_SAMPLES = 6;

// Costs, where a link square to the hand's movement costs about 1.
const STRAYING = 0.6;
const LOOSE_END = 0.6;
const WAITING = 0.04;
const TURNING_BACK = 0.35;
const JOINED = -0.45;
const SOUGHT = -0.15;
const LEFT_OPEN = 2;
const CLOSING_LINK = 0.7;

/** What a path prefers, other things being equal. */
export interface Leanings {
  readonly takes?: (link: Link) => boolean;
  readonly endsAt?: (knot: Knot) => boolean;
}

/** The cheapest path that is at a knot when the hand is at a sample. */
interface Path {
  readonly knot: Knot;
  readonly cost: number;
  /** Its last link, and the path before that. */
  readonly link?: Link;
  readonly before?: Path;
}

/**
 * Matches a whole stroke to one path through a net, as Viterbi's algorithm would. A link pays for
 * differing from the hand's movement beside it, and far less for lying off to one side. So a shaky
 * line keeps to one row of walls even from the middle of the cells, and turns where the hand turns.
 */
export class Match {
  private readonly net: Net;
  private readonly samples: Point[] = [];
  private readonly paths: Map<Knot, Path>[] = [];
  private readonly leanings: Leanings;
  private hand: Point;

  constructor(net: Net, press: Point, leanings: Leanings = {}) {
    this.net = net;
    this.leanings = leanings;
    this.hand = press;
    this.sample(press);
  }

  reach(point: Point): void {
    const step = SAMPLE_STEP * this.net.pitch;
    this.hand = point;
    for (let last = this.samples.at(-1)!; gap(last, point) >= step; this.sample(last)) {
      last = between(last, point, step / gap(last, point));
    }
  }

  /** The best path for the stroke so far. */
  links(): Link[] {
    const { hand, net } = this;
    const ends = [...this.lastPaths()].map((path) => ({
      ...path,
      cost: path.cost + this.looseEnd(path.knot, hand),
    }));
    const best = this.handCloses() ? closed(ends) : least(ends, ({ cost }) => cost);
    const links = linksOf(best);
    if (links.length > 0) return links;
    // A dash that is too short for any link still means the nearest that lies its way.
    const [press] = this.samples;
    const middle = between(press, hand, 0.5);
    const nearest = least(
      net.near(middle, REACH * net.pitch).flatMap((knot) => knot.links),
      (link) => this.mismatch(link, press, hand) + gap(link.bend, middle) / net.pitch,
    );
    return nearest && gapToLink(middle, nearest) < net.pitch ? [nearest] : [];
  }

  /** How far the hand was from a path, on average. */
  offset(links: readonly Link[]): number {
    const taken = new Set(links.map(({ wall }) => wall));
    const gaps = this.samples.map((sample, at) => {
      const near = [...this.paths[at].keys()].flatMap((knot) => knot.links);
      const own = near.filter(({ wall }) => taken.has(wall));
      return Math.min(1, ...own.map((link) => gapToLink(sample, link)));
    });
    return gaps.reduce((sum, each) => sum + each) / gaps.length;
  }

  private sample(point: Point): void {
    const knots = this.net.near(point, REACH * this.net.pitch);
    this.samples.push(point);
    let paths = knots.flatMap((knot) => this.cheapestTo(knot) ?? []);
    if (paths.length === 0 && knots.length > 0) {
      // The stroke begins, or comes back from beyond the border.
      const before = least(this.lastPaths(), ({ cost }) => cost);
      paths = knots.map((knot) => ({ knot, cost: this.looseEnd(knot, point), before }));
    }
    this.paths.push(new Map(paths.map((path) => [path.knot, path])));
  }

  /** A path reaches a knot by waiting there, or by a link that began some samples ago. */
  private cheapestTo(knot: Knot): Path | undefined {
    const { samples, paths } = this;
    const now = samples.length - 1;
    const waiting = paths.at(-1)?.get(knot);
    let best = waiting && {
      ...waiting,
      cost: waiting.cost + WAITING + this.straying(gap(knot, samples[now])),
    };
    for (const link of knot.links) {
      let toll = this.leanings.takes?.(link) ? SOUGHT : 0;
      for (let then = now - 1; then >= Math.max(0, now - MOST_SAMPLES); then--) {
        const away = gapToLink(samples[then + 1], link);
        if (away > REACH * this.net.pitch) break;
        toll += this.straying(away);
        const before = paths[then].get(link.from);
        if (!before) continue;
        const spur = before.link?.wall === link.wall ? TURNING_BACK : 0;
        const cost = before.cost + toll + spur + this.mismatch(link, samples[then], samples[now]);
        if (!best || cost < best.cost) best = { knot, cost, link, before };
      }
    }
    return best;
  }

  /** Next to nothing up to half a pitch, which no hand can help, and steep beyond. */
  private straying(away: number): number {
    const squared = (away / this.net.pitch) ** 2;
    return STRAYING * SAMPLE_STEP * squared * squared;
  }

  private mismatch({ from, to }: Link, first: Point, last: Point): number {
    const moved = { x: from.x + last.x - first.x, y: from.y + last.y - first.y };
    return (gap(moved, to) / this.net.pitch) ** 2;
  }

  private looseEnd(knot: Knot, point: Point): number {
    const away = gap(knot, point) / this.net.pitch;
    return LOOSE_END * away * away + (away < SNAP && this.leanings.endsAt?.(knot) ? JOINED : 0);
  }

  private lastPaths(): Iterable<Path> {
    return this.paths.findLast(({ size }) => size > 0)?.values() ?? [];
  }

  /** A hand that arrives against the way that it set out has drawn a U, however narrow. */
  private handCloses(): boolean {
    const { samples, hand, net } = this;
    if (samples.length <= 2 * END_SAMPLES) return false;
    const near = CLOSING_GAP * Math.max(1, net.pitch);
    const [out, home] = [
      heading(samples[0], samples[END_SAMPLES]),
      heading(samples.at(-END_SAMPLES)!, hand),
    ];
    const returned = samples.slice(0, END_SAMPLES).some((sample) => gap(sample, hand) < near);
    return returned && Math.cos(out - home) > -0.75;
  }
}

/** The best of some paths where a loop is meant, which may take up to two more links. */
function closed(paths: readonly Path[]): Path | undefined {
  const onward = (before: Path): Path[] =>
    before.knot.links.map((link) => ({
      knot: link.from,
      cost: before.cost + CLOSING_LINK,
      link,
      before,
    }));
  const longer = paths.flatMap(onward);
  return least(
    [...paths, ...longer, ...longer.flatMap(onward)],
    (path) => path.cost + (hasLoop(linksOf(path)) ? 0 : LEFT_OPEN),
  );
}

function heading(from: Point, to: Point): number {
  return Math.atan2(to.y - from.y, to.x - from.x);
}

function linksOf(last: Path | undefined): Link[] {
  const links: Link[] = [];
  for (let path = last; path; path = path.before) if (path.link) links.push(path.link);
  return links.reverse();
}

function hasLoop(links: readonly Link[]): boolean {
  const knots = new Set(links.flatMap(({ from, to }) => [from, to]));
  return links.length > 0 && new Set(links.map(({ wall }) => wall)).size >= knots.size;
}
