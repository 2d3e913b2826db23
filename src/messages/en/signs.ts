import { grouped } from '../numbers.ts';

export const signs = {
  roles: { wall: 'wall', floor: 'floor', start: 'start', goal: 'goal' },
  guess: (sign: string, count: number, role: string) => `${sign} ×${grouped(count)} ${role}`,
  ask: (cause: string, guesses: readonly string[]) =>
    `${cause}; say what the signs mean with the options wall, floor, start and goal (best guess: ${guesses.join(', ')})`,
  whichWall: 'it is not clear which sign is the wall',
  mayBeEnd: (sign: string) => `${sign} stands alone, and may be a start or a goal`,
  twoRoles: (sign: string) => `${sign} is given two meanings`,
  absent: (sign: string, role: string) => `the maze has no ${sign} to be its ${role}`,
  noSigns: 'this maze is not drawn in signs, so none can be given a meaning',
  frameIsWall: (sign: string) => `${sign} goes round the maze, so it was read as wall.`,
  alone: {
    start: (sign: string) => `${sign} stands alone, so it was read as the start.`,
    goal: (sign: string) => `${sign} stands alone, so it was read as the goal.`,
  },
  marginMayBeFloor: 'the spaces beside this maze may be floor: remove them, or write floor as "."',
  otherEncoding:
    'this text is in an encoding that Clew does not read, such as GBK or CP437: save it as UTF-8',
  manyFields: (most: number) => `this text has more fields than a table of ${most}x${most} tiles`,
  counting: {
    unclear: {
      row: 'the first row counts up, so it may be column numbers: remove it or, if it is part of the maze, write its 1 as 1.0',
      column:
        'the first column counts up, so it may be row numbers: remove it or, if it is part of the maze, write its 1 as 1.0',
    },
    skipped: {
      row: 'The first row was read as the numbers of the columns.',
      column: 'The first column was read as the numbers of the rows.',
    },
    kept: {
      row: 'The first row counts up, and was read as tiles with the start and the goal. If it numbers the columns, remove it.',
      column:
        'The first column counts up, and was read as tiles with the start and the goal. If it numbers the rows, remove it.',
    },
  },
  longLine: 'this line is too long to be a row of a maze',
  oneSidedWall: (x: number, y: number) =>
    `cell ${x},${y} and its neighbour disagree about the wall between them`,
  badCell: 'a cell needs its row, its column and 0 or 1 for each of four sides',
  missingCells: 'the cells up to here do not fill a rectangle: some are missing or doubled',
  placeOutside: 'this place is outside the maze',
  portals: 'this maze has portals, its pairs of letters, and Clew cannot follow those',
  linkForPage: 'this link holds neither a seed nor a maze: open it in the page, and export it',
};

/** Notes on the ends that a format implies. */
export const impliedEnds = {
  mouseStart: 'No start is marked, so it is that of a micromouse: the bottom left.',
  mouseGoal: 'No goal is marked, so it is that of a micromouse: the centre.',
  unclear: 'The file states its ends, but Clew cannot tell which tiles they are.',
  pyamaze: 'The ends are those of pyamaze: from the bottom right to the top left.',
};
