import type { Value } from '../words.ts';

export const library = {
  notAnObject: (what: Value, name: Value) => `${what} must be an object, such as { ${name}: … }`,
  unknownName: (what: Value, names: Value, name: Value) =>
    `${what} may hold ${names}, but not ${name}`,
  badSetting: (name: Value, value: Value) => `${name} must be text or a number, not ${value}`,
  notAMaze:
    'a maze must come from generate, parseMaze or fromGrid; to store or send one, use toJson and parseMaze',
  notACell: (name: Value, value: Value) =>
    `${name} takes cell ids, which are whole numbers, not ${value}`,
  cellOutside: (cell: Value, name: Value) =>
    `cell ${cell} in ${name} is inside a wall or outside the maze`,
  notCells: (name: Value) => `${name} must be an array of cell ids`,
  notAPuzzle: 'puzzle must hold rules and an array of pieces',
  recipe: 'a recipe',
  solverOptions: 'the options of a solver',
};

export const ownAlgorithm = {
  notNeighbours: (from: Value, to: Value) =>
    `carve needs two neighbours, and cells ${from} and ${to} are not`,
  noPassage: (cell: Value, from: Value) => `no passage leads from cell ${from} to ${cell}`,
  notVisited: (cell: Value, name: Value) => `cell ${cell} in ${name} has not been visited`,
  badBound: (value: Value) => `random needs a whole number from 1, not ${value}`,
  notAList: 'shuffled needs an array',
  mustFinish: 'an algorithm must finish before it returns, so it cannot be async or a generator',
  tooLate: 'the algorithm has returned, and can no longer change its maze or its recording',
  cutOff: (cell: Value, first: Value) =>
    `the generator must join every cell, but cell ${cell} is cut off from cell ${first}`,
  noPath: (value: Value) =>
    `a solver must return its path as an array of cells, or null where there is none, not ${value}`,
  wrongStart: (start: Value) =>
    `the path must begin at the start, cell ${start}; pathTo gets there only if each visit says where it came from`,
  wrongEnd: (cell: Value) => `the path must end at a goal, not at cell ${cell}`,
  underRules: 'a function searches cells, so it cannot solve a puzzle: name a solver by its id',
};

/** Apart from `library`, as `generate` and `solve` do without them. */
export const libraryFiles = {
  notMazes: 'mazes must be an array of one or more mazes',
  printingOptions: 'the options of toWorksheets',
  throughWall: (from: Value, to: Value) =>
    `path goes from cell ${from} to ${to}, but no passage joins them`,
  againstRules: (from: Value, to: Value, rules: Value) =>
    `path goes from cell ${from} to ${to}, but no move does there under rules=${rules}`,
  notSigns: (name: Value) => `${name} must be text, such as '#' or '1', or an array of such signs`,
  readingOptions: 'the options of a reader',
  drawingOptions: 'the options of a drawing',
};
