import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

export const heuristics = {
  manhattan: 'Manhattan',
  euclidean: 'Euclidean',
  octile: 'Octile',
};

export const terrain = {
  underRules: 'terrain does not go with rules, under which every move counts the same',
  badCosts: (cells: Value, most: Value) =>
    `costs must be a Uint16Array of ${grouped(cells)} cells, each from 1 to ${grouped(most)}`,
  badWeight: (most: Value, typed: Value) =>
    `weight must be a number from 0 to ${most}, not ${typed}`,
  badSwitch: (name: Value, typed: Value) => `${name} must be true or false, not ${typed}`,
  diagonalNeedsSquares: 'diagonal moves need square cells without bridges',
  heuristicNeedsSquares: (heuristic: Value) => `the ${heuristic} heuristic needs square cells`,
  noDiagonals: (solver: Value, others: readonly string[]) =>
    `${solver} does not move diagonally: choose one of ${others.join(', ')}`,
  tuningUnderRules: 'under rules a search takes no heuristic, weight or diagonal moves',
};

export const costFiles = {
  ask: 'Numbers are costs',
  signs:
    'Each number of a table is what its tile costs, and 0 is a wall. S and E may mark the ends.',
  maybeCosts: (cause: string) =>
    `${cause}; if the numbers are costs, open it with the option for costs`,
  missing: (line: number) => `Fields without a number, first on line ${line}, are taken for walls.`,
  readAsCosts: 'The numbers were read as the costs of their cells.',
  noTable: 'costs are read from a table of numbers, and this file holds none',
  ragged: (count: number, columns: number) =>
    `this row has ${counted(count, 'cost')}, but the first has ${grouped(columns)}`,
  badCost: (most: Value, typed: Value) =>
    `a cost must be a whole number up to ${grouped(most)}, or 0 for a wall, not ${typed}`,
};

export const arrays = {
  options: 'the options of a grid',
  notRows: 'a grid must be an array of rows, each an array or a string',
  notAFunction: 'cost must be a function from a value to its cost',
  ragged: (row: Value, columns: Value) =>
    `row ${row} must have ${counted(columns, 'value')}, as row 0 has`,
  needsCost: (column: Value, row: Value, value: Value) =>
    `the value at ${column},${row} is ${value}, not 0 or 1: pass { cost } to say what each value costs`,
  badCost: (column: Value, row: Value, most: Value, cost: Value) =>
    `the cost at ${column},${row} must be a whole number up to ${grouped(most)}, or 0 for a wall, not ${cost}`,
  needsSquares: 'toGrid needs square cells without bridges; toWalls and toGraph take any maze',
};

export const places = {
  badPlace: (name: Value, value: Value) =>
    `${name} must be a cell id or [column, row] in whole numbers, not ${value}`,
  needsRows: (name: Value, shape: Value) =>
    `${name} needs cells in rows, which a ${shape} does not have`,
  outside: (name: Value, x: Value, y: Value, right: Value, bottom: Value) =>
    `${name} ${x},${y} is outside the maze, which runs from 0,0 to ${right},${bottom}`,
  inWall: (name: Value, x: Value, y: Value) => `${name} ${x},${y} is inside a wall`,
};
