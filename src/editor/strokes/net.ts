import { between, clamp, gap, grow, type Point } from '../../core/grid/geometry.ts';
import { NO_CELL, type Layout } from '../../core/grid/layout.ts';
import type { Wall } from '../edits.ts';

/** A place where links meet: a post, or the middle of a cell. */
export interface Knot extends Point {
  /** The links that end here. */
  readonly links: Link[];
}

/** One step from knot to knot, along a wall or through it. It bends at the wall's middle. */
export interface Link {
  readonly from: Knot;
  readonly bend: Point;
  readonly to: Knot;
  readonly wall: Wall;
}

/** Corners that agree to this fraction of a unit are one post. */
const GRAIN = 16;

/** The ways that a stroke can take. It is woven only where the hand goes, so the maze's size costs nothing. */
export class Net {
  /** About how far apart the ways lie. */
  readonly pitch: number;
  private readonly layout: Layout;
  private readonly runs: 'along' | 'through';
  private readonly knots = new Map<string, Knot>();
  private readonly byCell = new Map<number, Knot[]>();

  constructor(layout: Layout, runs: 'along' | 'through') {
    const last = layout.size - 1;
    const side = gap(layout.corner(last, 0), layout.corner(last, 1));
    this.pitch = runs === 'along' ? (1 + side) / 2 : 1;
    this.layout = layout;
    this.runs = runs;
  }

  /** The knots within `reach` of a point, each with all of its links. */
  near(point: Point, reach: number): Knot[] {
    const { x, y } = point;
    const found = new Set<Knot>();
    this.layout.spans(grow({ left: x, top: y, right: x, bottom: y }, reach), (first, end) => {
      for (let cell = first; cell < end; cell++) {
        for (const knot of this.weave(cell)) if (gap(knot, point) < reach) found.add(knot);
      }
    });
    return [...found];
  }

  private weave(cell: number): Knot[] {
    const { layout, byCell } = this;
    if (byCell.has(cell)) return byCell.get(cell)!;
    const sides = layout.sides(cell);
    const knots: Knot[] = [];
    for (let slot = 0; slot < sides; slot++) {
      const other = layout.neighbour(cell, slot);
      if (this.runs === 'through' && other === NO_CELL) continue;
      const [from, to] = (
        this.runs === 'along'
          ? [layout.corner(cell, slot), layout.corner(cell, (slot + 1) % sides)]
          : [layout.centre(other), layout.centre(cell)]
      ).map((point) => this.knotAt(point));
      knots.push(to);
      if (byCell.has(other)) continue;
      const link = { bend: layout.door(cell, slot), wall: { cell, slot } };
      to.links.push({ from, to, ...link });
      from.links.push({ from: to, to: from, ...link });
    }
    byCell.set(cell, knots);
    return knots;
  }

  private knotAt({ x, y }: Point): Knot {
    const key = `${Math.round(x * GRAIN)} ${Math.round(y * GRAIN)}`;
    if (!this.knots.has(key)) this.knots.set(key, { x, y, links: [] });
    return this.knots.get(key)!;
  }
}

export function gapToLink(point: Point, { from, bend, to }: Link): number {
  return Math.min(gapToLine(point, from, bend), gapToLine(point, bend, to));
}

function gapToLine(point: Point, from: Point, to: Point): number {
  const [across, down] = [to.x - from.x, to.y - from.y];
  const along = (point.x - from.x) * across + (point.y - from.y) * down;
  return gap(point, between(from, to, clamp(along / (across * across + down * down), 0, 1)));
}
