import { noMaze } from './block.ts';
import { GOAL_SIGNS, START_SIGNS } from '../ends.ts';
import { joinLines, type TextLine } from './lines.ts';
import { hasWords, signSet, type Signs } from './signs.ts';
import { STAND_INS } from './stand-ins.ts';

/** What the signs of a tile text mean, in upper case. */
export interface Legend extends Signs {
  readonly walls: string;
  readonly ends: [starts: string, goals: string];
}

/** Each kind of wall. The later ones also serve as a path or a mark, so they yield to the earlier. */
const WALLS = ['█', '▓', '▒', '■', '⬛', '#', '%', '1', 'X', 'W', '*'];
const FLOOR = '.0O·•░□⬜*';

/** Settles which signs are walls, and with that what the others mean. */
export function chooseLegend(lines: readonly TextLine[]): Legend {
  const drawn = lines.filter(({ text }) => !hasWords(text));
  const counts = WALLS.map((walls) => {
    const wall = new RegExp(`[${walls}]`, 'i');
    return drawn.filter(({ text }) => wall.test(text)).length;
  });
  const most = Math.max(...counts);
  if (most === 0) throw noMaze();
  const walls = WALLS[counts.findIndex((count) => count > most / 2)];
  // A dash or an underscore is floor only among walls: elsewhere it underlines a title.
  const isAmongWalls = (sign: string): boolean =>
    drawn.filter(({ text }) => text.includes(sign) && text.includes(walls)).length > 1;
  const dashes = ['_', '-'].filter(isAmongWalls).join('');
  if (walls === '%' && isPacman(drawn)) return legend(walls, `OG1234${dashes}`, ['P', '.']);
  if (walls === '1') return legend(walls, FLOOR, [`${START_SIGNS}2`, `${GOAL_SIGNS}3`]);
  return legend(walls, FLOOR + dashes, [START_SIGNS, GOAL_SIGNS]);
}

function isPacman(lines: readonly TextLine[]): boolean {
  const signs = joinLines(lines.filter(({ text }) => text.includes('%')));
  return /p/i.test(signs) && !/[ebf]/i.test(signs);
}

function legend(walls: string, floor: string, ends: Legend['ends']): Legend {
  return {
    walls,
    ends,
    wall: signSet(walls),
    foreign: new RegExp(`[^ \t${STAND_INS}${walls}${ends.join('')}${floor}]`, 'i'),
  };
}
