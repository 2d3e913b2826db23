// Searches over the dots of the floor.
import { middleOfBand, SLANT, STEP } from '../../../masks/distance.ts';
import type { Ground } from './ground.ts';

/** A step beside a wall costs this many times more than one in the middle of a corridor. */
const SHYNESS = 6;

/** The clearance at the tightest spot of the roomiest way between two dots. 0 if there is none. */
export function bottleneck({ width, clearance }: Ground, from: number, to: number): number {
  const seen = new Uint8Array(clearance.length);
  const waiting: number[][] = Array.from({ length: clearance[from] + 1 }, () => []);
  const sides = [-1, 1, -width, width];
  waiting[clearance[from]].push(from);
  for (let level = clearance[from]; level > 0; level--) {
    for (let dot = waiting[level].pop(); dot !== undefined; dot = waiting[level].pop()) {
      if (dot === to) return level;
      for (let side = 0; side < 4; side++) {
        const next = dot + sides[side];
        if (seen[next] || !clearance[next]) continue;
        seen[next] = 1;
        waiting[Math.min(level, clearance[next])].push(next);
      }
    }
  }
  return 0;
}

/** The steps from a dot to each that can be reached with some clearance, counted from 1, or 0. */
export function stepsFrom({ width, clearance }: Ground, from: number, least: number): Int32Array {
  const steps = new Int32Array(clearance.length);
  const queue = new Int32Array(clearance.length);
  const sides = [-1, 1, -width, width];
  [queue[0], steps[from]] = [from, 1];
  for (let at = 0, end = 1; at < end; at++) {
    const dot = queue[at];
    for (let side = 0; side < 4; side++) {
      const next = dot + sides[side];
      if (steps[next] || clearance[next] < least) continue;
      steps[next] = steps[dot] + 1;
      queue[end++] = next;
    }
  }
  return steps;
}

/** The shortest way that keeps to the middle, between dots that are joined with that clearance. */
export function middleWay(ground: Ground, from: number, to: number, least: number): number[] {
  const { width, clearance, corridor } = ground;
  const middle = Math.ceil(middleOfBand(corridor));
  const tolls = Uint8Array.from({ length: middle + 1 }, (_, room) =>
    Math.round(4 * (1 + SHYNESS * (1 - room / middle))),
  );
  const moves = [-1, 1, -width, width, -width - 1, -width + 1, width - 1, width + 1];
  const costs = new Int32Array(clearance.length);
  const cameBy = new Uint8Array(clearance.length);
  // Costs are small whole numbers, so a ring of lists stands in for a heap.
  const ring: number[][] = Array.from({ length: 256 }, () => []);
  costs[from] = 1;
  ring[1].push(from);
  for (let cost = 1; !costs[to] || cost < costs[to]; cost++) {
    const due = ring[cost & 255];
    for (let dot = due.pop(); dot !== undefined; dot = due.pop()) {
      if (costs[dot] !== cost) continue;
      // Corners are cut only where no wall is near enough to be touched.
      const count = clearance[dot] > SLANT ? 8 : 4;
      for (let move = 0; move < count; move++) {
        const next = dot + moves[move];
        if (clearance[next] < least) continue;
        const total = cost + (move < 4 ? STEP : SLANT) * tolls[Math.min(middle, clearance[next])];
        if (costs[next] && costs[next] <= total) continue;
        costs[next] = total;
        cameBy[next] = move;
        ring[total & 255].push(next);
      }
    }
  }
  const way = [to];
  for (let dot = to; dot !== from;) way.push((dot -= moves[cameBy[dot]]));
  return way.reverse();
}
