import { tunnelUnder } from '../../core/grid/crossings.ts';
import { between, type Pen, type Point } from '../../core/grid/geometry.ts';
import { hasSlot } from '../../core/grid/slots.ts';
import type { Maze } from '../../core/maze.ts';
import { isBridge } from '../bridges.ts';

const ARC_STEP = Math.PI / 24;
const MOST_REMEMBERED = 4096;

/** A cell or, as the complement of a crossing's id, the tunnel under it. */
export type Room = number;

export interface Side {
  readonly slot: number;
  /** From left to right as it is seen from within. An arc has several straight pieces. */
  readonly points: readonly Point[];
  /** A `mouth` is an end of a tunnel, and a `parapet` the side of a bridge, above one. */
  readonly kind: 'wall' | 'gap' | 'mouth' | 'parapet';
  readonly beyond: Room;
}

export function cellOfRoom(room: Room): number {
  return room < 0 ? ~room : room;
}

/** A maze as rooms that open into each other. Each is worked out when it is first seen. */
export class Rooms {
  readonly maze: Maze;
  private readonly known = new Map<Room, readonly Side[]>();

  constructor(maze: Maze) {
    this.maze = maze;
  }

  sidesOf(room: Room): readonly Side[] {
    let sides = this.known.get(room);
    if (sides) return sides;
    if (this.known.size >= MOST_REMEMBERED) this.known.clear();
    const count = this.maze.grid.layout.sides(cellOfRoom(room));
    sides = Array.from({ length: count }, (_, slot) => this.sideOf(room, slot));
    this.known.set(room, sides);
    return sides;
  }

  /** Whether a cell is a bridge over an open tunnel. */
  isBridge(cell: number): boolean {
    return isBridge(this.maze, cell);
  }

  /** Goes straight from a point of a room towards another, as far as the walls let it. */
  travel(room: Room, from: Point, to: Point): { room: Room; place: Point } {
    let nearest: { share: number; side: Side } | undefined;
    for (const side of this.sidesOf(room)) {
      for (let at = 1; at < side.points.length; at++) {
        const share = leavesAt(from, to, side.points[at - 1], side.points[at]);
        if (share < (nearest?.share ?? 1)) nearest = { share, side };
      }
    }
    if (!nearest) return { room, place: to };
    const { share, side } = nearest;
    return side.kind === 'gap' || side.kind === 'mouth'
      ? this.travel(side.beyond, between(from, to, share), to)
      : { room, place: between(from, to, 0.9 * share) };
  }

  private sideOf(room: Room, slot: number): Side {
    const { grid, passages } = this.maze;
    const cell = cellOfRoom(room);
    const next = grid.layout.neighbour(cell, slot);
    const side = { slot, points: this.pointsOf(cell, slot), beyond: next };
    if (this.isBridge(cell) && slot % 2 === tunnelUnder(grid, cell).slot % 2) {
      return { ...side, kind: room < 0 ? 'mouth' : 'parapet' };
    }
    if (room < 0 || !hasSlot(passages[cell], slot)) return { ...side, kind: 'wall' };
    return grid.neighbour(cell, slot) === next
      ? { ...side, kind: 'gap' }
      : { ...side, kind: 'mouth', beyond: ~next };
  }

  private pointsOf(cell: number, slot: number): Point[] {
    const { layout } = this.maze.grid;
    const points = [layout.corner(cell, slot)];
    const lineTo = (x: number, y: number): void => void points.push({ x, y });
    const pen: Pen = {
      moveTo: lineTo,
      lineTo,
      quadraticCurveTo: (_x, _y, x, y) => lineTo(x, y),
      closePath: () => {},
      // In equal pieces, so that the cells on both sides of an arc agree.
      arc(x, y, radius, from, to) {
        const pieces = Math.ceil(Math.abs(to - from) / ARC_STEP - 1e-6);
        for (let piece = 1; piece <= pieces; piece++) {
          const angle = from + ((to - from) * piece) / pieces;
          lineTo(x + radius * Math.cos(angle), y + radius * Math.sin(angle));
        }
      },
    };
    layout.traceSide(pen, cell, slot);
    return points;
  }
}

/** The share of a way at which it goes out through a piece of a room's outline, or infinity. */
function leavesAt(from: Point, to: Point, a: Point, b: Point): number {
  const inward = ({ x, y }: Point): number => (b.x - a.x) * (y - a.y) - (b.y - a.y) * (x - a.x);
  const [before, after] = [inward(from), inward(to)];
  if (before < -1e-9 || after >= -1e-9) return Infinity;
  const share = Math.max(0, before / (before - after));
  const { x, y } = between(from, to, share);
  const onPiece = (x - a.x) * (x - b.x) + (y - a.y) * (y - b.y) <= 1e-9;
  return onPiece ? share : Infinity;
}
