import { VECTORS, type Direction } from '../game/steering.ts';

/** A press shorter than this moves one cell. */
const HOLD_MS = 220;
const PACE_MS = 110;
const SLOW_PACE_MS = 240;

export interface Mover {
  press(direction: Direction): void;
  canGo(direction: Direction): boolean;
  /** True where moves take longer to show, so that a held key should go on more slowly. */
  isSlow?(): boolean;
}

/** Turns held directions into moves at a steady pace, whatever the system's key repeat. */
export class Glide {
  private readonly mover: Mover;
  /** Oldest first. */
  private held: Direction[] = [];
  /** The direction of the last move. */
  private heading?: Direction;
  /** A turn that was pressed early, to take at the next opening. */
  private turn?: Direction;
  private gliding = false;
  private due = 0;

  constructor(mover: Mover) {
    this.mover = mover;
  }

  get active(): boolean {
    return this.held.length > 0;
  }

  private get pace(): number {
    return this.mover.isSlow?.() ? SLOW_PACE_MS : PACE_MS;
  }

  press(direction: Direction, now: number): void {
    const early =
      this.gliding &&
      this.heading &&
      !opposed(direction, this.heading) &&
      this.mover.canGo(this.heading);
    this.held = [...this.held.filter((other) => other !== direction), direction];
    if (early && !this.mover.canGo(direction)) {
      this.turn = direction;
      return;
    }
    this.go(direction);
    this.due = now + (this.gliding ? this.pace : Math.max(HOLD_MS, this.pace));
  }

  /** Lets go of a direction or, without one, of all. */
  release(direction?: Direction): void {
    this.held = this.held.filter((other) => direction && other !== direction);
    if (this.active) return;
    this.gliding = false;
    this.turn = undefined;
  }

  /** Makes the move that is due, if one is. */
  tick(now: number): void {
    const newest = this.held.at(-1);
    if (!newest || now < this.due) return;
    // After a stall, go on from now rather than catch up in a burst.
    this.due = Math.max(this.due + this.pace, now + this.pace / 2);
    const wishes = this.turn ? [this.turn, this.heading!] : this.held.toReversed();
    const way = wishes.find((wish) => !opposed(wish, newest) && this.mover.canGo(wish));
    this.gliding = way !== undefined;
    if (way) this.go(way);
    else this.turn = undefined;
  }

  private go(direction: Direction): void {
    if (direction !== this.heading) this.turn = undefined;
    this.heading = direction;
    this.mover.press(direction);
  }
}

function opposed(one: Direction, other: Direction): boolean {
  return VECTORS[one].x === -VECTORS[other].x && VECTORS[one].y === -VECTORS[other].y;
}
