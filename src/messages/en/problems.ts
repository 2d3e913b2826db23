import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';

export const recipe = {
  emptySeed: 'seed must not be empty',
  longSeed: (most: Value) => `seed must be at most ${most} characters`,
  badSize: (typed: Value) => `size must look like 30x20 or 30, not ${typed}`,
  roundSize: (shape: Value, typed: Value) =>
    `size of a ${shape} must be one number, its rings, not ${typed}`,
  oneRingCount: 'size of a circle must be one number, its rings',
  ringRange: (most: Value, rings: Value) =>
    `size of a circle must be 2 to ${most} rings, not ${rings}`,
  sizeRange: (most: Value, columns: Value, rows: Value) =>
    `size must be 1 to ${most} cells a side, not ${columns}x${rows}`,
  tooSmall: 'size must give at least 2 cells',
  oneTriangleColumn: 'size must have at least 2 columns of triangles: one falls apart',
  weaveNeedsSquares: (shape: Value) => `weave needs square cells, not ${shape}`,
  maskNeedsRows: (shape: Value) => `mask needs cells in rows, which a ${shape} does not have`,
  maskTooSmall: (size: Value) =>
    `mask leaves too few cells at size ${size}: a maze needs at least 2`,
  newerMask: (text: Value) => `mask ${text} needs a newer version of Clew`,
  damagedMask: (text: Value) => `mask is cut short or damaged: ${text}`,
  largeMask: (most: Value, text: Value) => `mask must be at most ${most} cells a side: ${text}`,
  detailedMask: (most: Value) => `mask is too detailed: it takes over ${most} characters`,
  unknownMask: (names: Value, typed: Value) =>
    `mask must be one of ${names}, or drawn cells, not ${typed}`,
  badChoice: (name: string, choices: readonly string[], typed: string) =>
    `${name} must be one of ${choices.join(', ')}, not ${typed}`,
  badNumber: (name: string, least: number, most: number, typed: string) =>
    `${name} must be a whole number from ${least} to ${most}, not ${typed}`,
  needsRows: (algo: string) => `${algo} needs rows of square or hex cells`,
  maskBreaksRows: (algo: string) => `${algo} needs whole rows, which a mask breaks`,
  weaveBreaksRows: (algo: string) => `${algo} needs whole rows, which weave breaks`,
  tooManyCells: (algo: string, most: number, count: number) =>
    `${algo} takes at most ${grouped(most)} cells, and this size has ${grouped(count)}`,
  tooManyMasked: (algo: string, most: number, count: number) =>
    `${algo} takes at most ${grouped(most)} cells with a mask, and this size has ${grouped(count)}`,
  maskTooThin: (algo: string) =>
    `${algo} would take too long in so long and thin a mask; kruskal is quick there`,
};

export const maskWriting = {
  maskRange: (most: Value, columns: Value, rows: Value) =>
    `mask must be 1 to ${most} cells a side, not ${columns}x${rows}`,
  maskLength: (columns: Value, rows: Value, count: Value) =>
    `mask must have ${columns}x${rows} cells, not ${count}`,
};

export const search = {
  tooManyCells: (solver: Value, most: Value, count: Value) =>
    `${solver} takes at most ${most} cells, and this maze has ${count}`,
  badStart: 'the start is inside a wall or outside the maze',
  badGoal: 'the goal is inside a wall or outside the maze',
  island: 'the wall led back to the start without passing a goal, which may stand on an island',
};

export const studying = {
  tooManySteps: (most: Value) => `a recording holds at most ${most} steps: try a smaller maze`,
  largeComparison: (most: Value) => `a comparison takes at most ${most} cells`,
  noGenerator: 'no generator built this maze, so choose New maze to watch one',
  badOrigin: 'from must be a cell of this maze',
  compareCount: (least: Value, most: Value) => `compare must list ${least} to ${most} algorithms`,
  noDistances: 'under rules a cell has no one distance, so the distance map needs a plain maze',
  tooHigh: 'The estimate can be too high, so A* may miss the cheapest path.',
};

export const stored = {
  badDate: (typed: Value) => `date must look like 2027-01-31, not ${typed}`,
  layerLength: (name: Value, size: Value, count: Value) =>
    `${name} must have ${size} cells, not ${count}`,
  noMask: (shape: Value) => `a ${shape} cannot have a mask`,
  maskValues: 'mask must hold only 0 and 1',
  tilesNeedSquares: (shape: Value) => `tiles need square cells, not ${shape}`,
  crossingsNeedSquares: (shape: Value) => `crossings need square cells, not ${shape}`,
  crossingValues: 'crossings must hold only 0, 1 and 2',
  badCrossing: (cell: Value) => `the crossing at cell ${cell} must have a plain cell on each side`,
  notBase64: 'the data is damaged: it is not base64',
  damagedData: (name: Value) => `the ${name} data is damaged, or does not fit the stated size`,
  tooLong: (name: Value, most: Value) => `the ${name} is over the limit of ${most} characters`,
  notJson: (name: Value) => `the ${name} is cut off, or is not JSON`,
  otherKind: (name: Value) => `this is not a Clew ${name}`,
  newer: (name: Value) => `the ${name} needs a newer version of Clew`,
  damagedAt: (name: Value, place: Value) => `the ${name} is damaged at ${place}`,
  cutOff: (name: Value) => `the ${name} was cut off or altered`,
  tooManyMoves: (name: Value, most: Value) => `the ${name} is too long: the limit is ${most} moves`,
  unknownShape: (shape: Value) => `the maze has an unknown shape, ${shape}`,
  badStart: 'the start is not a cell of the maze',
  noGoal: 'the maze has no goal',
  badGoal: 'a goal is not a cell of the maze',
  newerLink: 'the maze in this link needs a newer version of Clew',
  cutLink: 'the maze in this link was cut off or altered: ask for the whole link',
  newerKept: 'its maze needs a newer version of Clew',
  damagedKept: 'the copy of its maze in this browser is damaged',
  missingKept: 'its maze was deleted, or is kept in the browser that made it. Ask for it as a file',
  newerGhost: 'the ghost needs a newer version of Clew',
  otherGhost: 'the ghost does not solve this maze: it may belong to another',
  largeExport: (most: Value) =>
    `a save holds at most ${most} characters: export your largest mazes one by one, and delete them`,
  largeImport: (most: Value) => `it is larger than any save, over ${most} bytes`,
};

export const documents = {
  mazeFile: 'maze file',
  save: 'save',
  run: 'saved run',
  ghost: 'ghost',
  record: 'record',
  profile: 'profile',
  ownMaze: 'list of your mazes',
};
