import type { Meanings } from '../legend/settle.ts';

/** A format that is plain tile text, but whose signs have meanings of their own. */
export interface Dialect {
  /** Knows it by the signs of the maze: each once, in upper case. */
  readonly fits?: (signs: string) => boolean;
  readonly meanings: Meanings;
  /** True where gaps in the border are no ends. */
  readonly ignoresGaps?: boolean;
}

/** Berkeley's `.lay`: every dot is a goal. Ghosts and capsules stand on the floor. */
const pacman: Dialect = {
  fits: (signs) => signs.includes('%') && signs.includes('P') && !/[#█SEBF]/.test(signs),
  meanings: { wall: '%', floor: 'OG1234', start: 'P', goal: '.' },
};

/** The `.ber` of 42's so_long: things to collect lie on the floor. */
const soLong: Dialect = {
  fits: (signs) => ['1', 'P', 'E', 'C'].every((sign) => signs.includes(sign)),
  meanings: { wall: '1', floor: '0C', start: 'P', goal: 'E' },
};

/** Stanford's CS106B `.maze`, which runs from corner to corner. */
const cs106b: Dialect = {
  fits: (signs) => signs === '@-' || signs === '-@',
  meanings: { wall: '@', floor: '-' },
  ignoresGaps: true,
};

export const DIALECTS: readonly Dialect[] = [pacman, soLong, cs106b];
