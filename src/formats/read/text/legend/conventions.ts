// What signs usually mean. It is evidence, which the structure of a drawing can outweigh.
import { EMPTY } from './key.ts';

/** The usual walls. The later ones also serve as a path or a mark, so they yield to the earlier. */
export const WALLS = ['█', '▓', '▒', '■', '⬛', '#', '%', '1', 'X', 'W', '*'];
export const SOLIDS = '█▓▒■⬛#%';
export const FLOORS = '.0O·•░□⬜*';
export const ARROWS = { up: '^↑⇧⇑⬆▲', right: '>→⇨⇒➡▶►', down: 'V↓⇩⇓⬇▼', left: '<←⇦⇐⬅◀◄' };

/** How much a sign looks like a wall. Most signs say nothing either way. */
export const Look = { Blank: -3, Floor: -2, Hollow: -1, Neutral: 0, Heavy: 1, Solid: 2 } as const;

const LOOKS: readonly [signs: string, look: number][] = [
  [` ${EMPTY}`, Look.Blank],
  ['.·•░□⬜_-', Look.Floor],
  ['0O', Look.Hollow],
  ['1XW*@+|=', Look.Heavy],
  [SOLIDS, Look.Solid],
];

/** Marks from the likeliest start to the likeliest goal. Any other stands at the space. */
const START_TO_GOAL = 'SAP@I012OMRB 3456789CDEFGTZX*$!';

export function isAmong(signs: string, sign: string): boolean {
  return signs.includes(sign.toUpperCase());
}

export function lookOf(sign: string): number {
  return LOOKS.find(([signs]) => isAmong(signs, sign))?.[1] ?? Look.Neutral;
}

export function isArrow(sign: string): boolean {
  return isAmong(Object.values(ARROWS).join(''), sign);
}

/** Below 0 for a mark that suggests a start, and above for a goal. */
export function leaningOf(sign: string): number {
  const at = START_TO_GOAL.indexOf(sign.toUpperCase());
  return at < 0 ? 0 : at - START_TO_GOAL.indexOf(' ');
}

/** Of the usual walls the one in most rows, or an earlier one that is in over half as many. */
export function usualWall(rowsWith: (sign: string) => number): string | undefined {
  const counts = WALLS.map(rowsWith);
  return WALLS[counts.findIndex((count) => count > Math.max(...counts) / 2)];
}
