import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import { clamp, type Box, type Pen, type Point } from './geometry.ts';
import { NO_CELL, type Layout, type Shape } from './layout.ts';
import { cosine, sine } from './sine.ts';

const MOST_RINGS = 512;

// The slots of a cell in a ring. Where the next ring splits, there are two outward ones.
const CLOCKWISE = 0;
const INWARD = 1;
const ANTICLOCKWISE = 2;
const OUTWARD = 3;

const TURN = 2 * Math.PI;
/** A ring has twice the cells of the last as soon as each would still be this wide. */
const NARROWEST = 0.75;

/** By ring: how many cells it has, and the id of the first. Ring 0 is the centre cell. */
const COUNTS = [1, 6];
const FIRSTS = [0, 1];
for (let ring = 2; ring <= MOST_RINGS; ring++) {
  const inner = COUNTS[ring - 1];
  COUNTS.push(TURN * ring >= 2 * inner * NARROWEST ? 2 * inner : inner);
  FIRSTS.push(FIRSTS[ring - 1] + inner);
}
/** By ring: the nearest ring further in that has fewer cells. */
const COARSER = COUNTS.map((count) => COUNTS.indexOf(count) - 1);
/** By the whole square root of an id: its ring, or one just inside it. */
const NEAR_RING = [0];
for (let ring = 0; ring < MOST_RINGS; ring++) {
  while (NEAR_RING.length * NEAR_RING.length < FIRSTS[ring + 1]) NEAR_RING.push(ring);
}

/** A distance from the middle, and an angle in turns, clockwise from the top. */
type Polar = readonly [radius: number, turns: number];

/** Rings 1 deep around a centre cell. Ids run outwards, and clockwise from the top. */
class Rings implements Layout {
  readonly size: number;
  readonly width: number;
  readonly height: number;
  readonly inradius = 0.45;
  readonly ends: readonly [Point, Point];
  private readonly rings: number;

  constructor(rings: number) {
    this.rings = rings;
    this.size = FIRSTS[rings];
    this.width = this.height = 2 * rings;
    this.ends = [this.centre(FIRSTS[rings - 1]), this.centre(0)];
  }

  sides(cell: number): number {
    const ring = ringOf(cell);
    return firstOutward(ring) + this.fanOut(ring);
  }

  neighbour(cell: number, slot: number): number {
    const ring = ringOf(cell);
    const index = cell - FIRSTS[ring];
    const outward = slot - firstOutward(ring);
    if (outward >= 0) {
      if (ring === this.rings - 1) return NO_CELL;
      return FIRSTS[ring + 1] + index * this.fanOut(ring) + outward;
    }
    if (slot === INWARD) return FIRSTS[ring - 1] + indexWithin(ring - 1, ring, index);
    return cellOf(ring, slot === CLOCKWISE ? index + 1 : index - 1);
  }

  fillKinds(kinds: Uint8Array | Uint16Array, kindOf: (cell: number) => number): void {
    for (let ring = 0; ring < this.rings; ring++) {
      const [first, last] = [FIRSTS[ring], FIRSTS[ring + 1] - 1];
      if (COUNTS[ring - 1] === COUNTS[ring] && this.fanOut(ring) === 1) {
        kinds.fill(kindOf(first + 1), first, last);
        for (const cell of [first, last]) kinds[cell] = kindOf(cell);
      } else {
        for (let cell = first; cell <= last; cell++) kinds[cell] = kindOf(cell);
      }
    }
  }

  /** Exact: a shortest way goes inwards, round one ring, and outwards again. */
  distance(from: number, to: number): number {
    const fromRing = ringOf(from);
    const toRing = ringOf(to);
    let fewest = fromRing + toRing;
    for (let ring = Math.min(fromRing, toRing); ring > 0; ring = COARSER[ring]) {
      const apart = Math.abs(
        indexWithin(ring, fromRing, from - FIRSTS[fromRing]) -
          indexWithin(ring, toRing, to - FIRSTS[toRing]),
      );
      const around = Math.min(apart, COUNTS[ring] - apart);
      fewest = Math.min(fewest, fromRing + toRing - 2 * ring + around);
    }
    return fewest;
  }

  centre(cell: number): Point {
    const ring = ringOf(cell);
    return this.point(ring === 0 ? 0 : ring + 0.5, (cell - FIRSTS[ring] + 0.5) / COUNTS[ring]);
  }

  corner(cell: number, slot: number): Point {
    return this.point(...this.side(cell, slot)[0]);
  }

  door(cell: number, slot: number): Point {
    const [[fromRadius, from], [toRadius, to]] = this.side(cell, slot);
    return this.point((fromRadius + toRadius) / 2, (from + to) / 2);
  }

  traceSide(pen: Pen, cell: number, slot: number): void {
    const [[, from], [radius, to]] = this.side(cell, slot);
    if (from === to) {
      const { x, y } = this.point(radius, to);
      pen.lineTo(x, y);
    } else {
      pen.arc(this.rings, this.rings, radius, (from - 0.25) * TURN, (to - 0.25) * TURN, to < from);
    }
  }

  cellAt(x: number, y: number): number {
    const [radius, turns] = this.polar(x, y);
    const ring = Math.floor(radius);
    return ring < this.rings ? cellOf(ring, Math.floor(turns * COUNTS[ring])) : NO_CELL;
  }

  spans({ left, top, right, bottom }: Box, visit: (first: number, end: number) => void): void {
    const middle = this.rings;
    const [nearest, facing] = this.polar(clamp(middle, left, right), clamp(middle, top, bottom));
    const corners = [left, right].flatMap((x) => [top, bottom].map((y) => this.polar(x, y)));
    const farthest = Math.max(...corners.map(([radius]) => radius));
    const angles = corners.map(([, turns]) => turns - Math.round(turns - facing));
    const [from, to] = nearest === 0 ? [0, 1] : [Math.min(...angles), Math.max(...angles)];
    for (let ring = Math.floor(nearest); ring <= farthest && ring < this.rings; ring++) {
      const count = COUNTS[ring];
      const index = Math.floor(from * count);
      const first = cellOf(ring, index);
      const end = first + Math.min(count, Math.floor(to * count) - index + 1);
      visit(first, Math.min(end, FIRSTS[ring + 1]));
      if (end > FIRSTS[ring + 1]) visit(FIRSTS[ring], end - count);
    }
  }

  /** How many outward sides the cells of a ring have. */
  private fanOut(ring: number): number {
    return ring === this.rings - 1 ? 1 : COUNTS[ring + 1] / COUNTS[ring];
  }

  /** Where a side begins and ends. */
  private side(cell: number, slot: number): readonly [Polar, Polar] {
    const ring = ringOf(cell);
    const at = (radius: number, share: number): Polar => [
      radius,
      (cell - FIRSTS[ring] + share) / COUNTS[ring],
    ];
    const outward = slot - firstOutward(ring);
    if (outward >= 0) {
      const parts = this.fanOut(ring);
      return [at(ring + 1, outward / parts), at(ring + 1, (outward + 1) / parts)];
    }
    if (slot === INWARD) return [at(ring, 1), at(ring, 0)];
    return slot === ANTICLOCKWISE ? [at(ring, 0), at(ring + 1, 0)] : [at(ring + 1, 1), at(ring, 1)];
  }

  private point(radius: number, turns: number): Point {
    return { x: this.rings + radius * sine(turns), y: this.rings - radius * cosine(turns) };
  }

  private polar(x: number, y: number): Polar {
    const [across, up] = [x - this.rings, this.rings - y];
    return [Math.sqrt(across * across + up * up), Math.atan2(across, up) / TURN];
  }
}

function ringOf(cell: number): number {
  let ring = NEAR_RING[Math.floor(Math.sqrt(cell))];
  while (FIRSTS[ring + 1] <= cell) ring++;
  return ring;
}

/** The centre cell has outward sides only. */
function firstOutward(ring: number): number {
  return ring === 0 ? 0 : OUTWARD;
}

/** The cell at an index that may have gone once round the ring, either way. */
function cellOf(ring: number, index: number): number {
  const count = COUNTS[ring];
  return FIRSTS[ring] + ((index + count) % count);
}

/** The index in ring `inner` of the cell that lies straight inwards of one in ring `outer`. */
function indexWithin(inner: number, outer: number, index: number): number {
  return Math.floor((index * COUNTS[inner]) / COUNTS[outer]);
}

export const circle: Shape = {
  round: true,
  layOut(columns, rings) {
    if (columns !== rings) throw new InputError(say.recipe.oneRingCount());
    if (rings < 2 || rings > MOST_RINGS) {
      throw new InputError(say.recipe.ringRange(MOST_RINGS, rings));
    }
    return new Rings(rings);
  },
};
