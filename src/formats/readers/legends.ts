import { noMaze } from './block.ts';
import { GOAL_SIGNS, START_SIGNS } from './ends.ts';
import { joinLines, type Line } from './lines.ts';
import { hasWords, type Signs } from './signs.ts';

/** What the signs of a tile text mean, in upper case. */
export interface Legend extends Signs {
  readonly walls: string;
  readonly ends: [starts: string, goals: string];
}

/** Each kind of wall. The later ones also serve as a path or a mark, so they yield to the earlier. */
const WALLS = ['█', '▓', '▒', '■', '⬛', '#', '%', '1', 'X', 'W', '*'];
const FLOOR = '.0O·•░□⬜*';

/** Settles which signs are walls, and with that what the others mean. */
export function chooseLegend(lines: readonly Line[]): Legend {
  const drawn = lines.filter(({ text }) => !hasWords(text));
  const counts = WALLS.map((walls) => {
    const wall = new RegExp(`[${walls}]`, 'i');
    return drawn.filter(({ text }) => wall.test(text)).length;
  });
  const most = Math.max(...counts);
  if (most === 0) throw noMaze();
  const walls = WALLS[counts.findIndex((count) => count > most / 2)];
  if (walls === '%' && isPacman(drawn)) return legend(walls, 'OG1234', ['P', '.']);
  if (walls === '1') return legend(walls, FLOOR, [`${START_SIGNS}2`, `${GOAL_SIGNS}3`]);
  return legend(walls, FLOOR, [START_SIGNS, GOAL_SIGNS]);
}

function isPacman(lines: readonly Line[]): boolean {
  const signs = joinLines(lines.filter(({ text }) => text.includes('%')));
  return /p/i.test(signs) && !/[ebf]/i.test(signs);
}

function legend(walls: string, floor: string, ends: Legend['ends']): Legend {
  return {
    walls,
    ends,
    wall: new RegExp(`[${walls}]+`, 'gi'),
    foreign: new RegExp(`[^ \t${walls}${floor}${ends.join('')}]`, 'i'),
  };
}
