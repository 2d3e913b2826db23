import type { Value } from '../words.ts';

export const reading = {
  tooSmall: 'a maze needs at least 2 cells',
  secondStart: (sign: Value) => `${sign} marks a second start`,
  twoGoalSigns: (one: Value, other: Value) => `both ${one} and ${other} could mark the goal`,
  nothingJoined: 'this is no maze: no two of its cells are joined',
  notTextOrBytes:
    'parseMaze takes text or bytes; pass JSON as text, not parsed, and an array of rows to fromGrid',
  largeFile: (megabytes: Value) => `a maze file must be at most ${megabytes} MB`,
  unknownBytes: 'this file is neither UTF-8 text nor a PNG, JPEG, GIF, BMP or WebP picture',
  oneColour: 'this picture is no maze: it has only one colour',
  margin: 'The white margin was left out.',
  tilePixels: (pixels: Value) => `A tile is ${pixels} pixels wide.`,
  noMaze: 'no maze found: expected rows of walls, such as ###, 1,1,1 or +--+',
  secondMaze: 'a second maze begins here, or the maze is cut in two: give one maze',
  unknownSign: (sign: Value) => `${sign} is not a wall, floor, start or goal`,
  noLastWall: 'the maze is cut off: no wall closes it',
  unevenBoxes:
    'this box drawing does not enclose even rows of cells: give the maze as tiles or json',
  atLine: (line: Value, cause: Value) => `line ${line}: ${cause}`,
  manyLines: (most: Value) => `a maze file must have at most ${most} lines`,
  noHeader: (name: Value) => `the map's header gives no ${name}`,
  longMap: (rows: Value) => `the map goes on past its height of ${rows}`,
  foreignTile: (sign: Value) => `${sign} is not a tile of a Moving AI map`,
  mapRow: (count: Value, columns: Value) =>
    `this row has ${count} tiles, but the width is ${columns}`,
  shortMap: (count: Value, rows: Value) =>
    `the map is cut off: it has ${count} of its ${rows} rows`,
  endOutside: 'a start or goal stands outside the outer wall, and not at a gap in it',
  strayPosts: 'the posts here do not enclose a row of cells',
  missingLine: 'a line is missing or doubled above this row of posts',
  noLastPosts: 'the maze is cut off: no row of posts closes it',
  partWall: 'a wall here is only partly drawn',
  noPosts: 'these walls have no posts',
  offTopRow: 'the walls here do not line up with the top row: spaces may have been lost',
  oneIsWall: '1 was read as wall and 0 as floor.',
  spacesAround: 'The spaces around the maze were not read as floor.',
  digitEnds: '2 was read as the start and 3 as the goal.',
  digitStart: '2 was read as the start.',
  digitGoal: '3 was read as the goal.',
  blankRow: 'this blank line may be a row of floor: remove it, or write floor as "."',
  squeezedRow:
    'this row is short, as if runs of spaces were lost: copy the maze from a file or a code block',
  noLastUnderscores: 'the maze is cut off: no underscores close it',
  unalignedWalls: 'the walls from here on do not line up: spaces may have been lost',
  hiddenUnderscore: 'A sign leaves no room for "_", so its cell was read as open below.',
  shortRow: 'this row is short: spaces may have been lost',
  noFloor: 'this is no maze: it has fewer than 2 floor tiles',
  largeMaze: (columns: number, rows: number, most: number) =>
    `this maze is ${columns}x${rows}, and Clew opens at most ${most}x${most}`,
  raggedRow: (count: number, line: number, usual: number) =>
    `this row has ${count} tiles, but line ${line} has ${usual}`,
  isPdf: 'this is a PDF, which Clew cannot open: give the maze as json or as text',
  isSvg: 'Clew opens only the SVG pictures that it made: save this one as PNG',
  isGraph: 'this is a graph export, which is for other programs: give the maze as json or as text',
  start: {
    noPlace: 'no start is marked, and no place for one can be reached',
    atGap: (place: string) => `No start is marked, so it is the gap in the border, at ${place}.`,
    farthest: (place: string) =>
      `No start is marked, so it is the farthest place that can be reached, at ${place}.`,
  },
  goal: {
    noPlace: 'no goal is marked, and no place for one can be reached',
    atGap: (place: string) => `No goal is marked, so it is the gap in the border, at ${place}.`,
    farthest: (place: string) =>
      `No goal is marked, so it is the farthest place that can be reached, at ${place}.`,
  },
  endsAtGaps: (from: string, to: string) =>
    `No ends are marked, so they are the two gaps in the border: from ${from} to ${to}.`,
  endsChosen: (from: string, to: string) =>
    `No ends are marked, so Clew chose them: from ${from} to ${to}.`,
};
