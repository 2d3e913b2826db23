import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

const step = (index: number, from: string, to: string): string =>
  `step ${grouped(index)}, from ${from} to ${to},`;

export const checking = {
  units: { cells: 'cells', tiles: 'tiles' },
  tile: (row: number, column: number) => `tile row ${row}, column ${column}`,
  verdicts: {
    valid: (moves: number, unit: string) =>
      `The path is valid: ${counted(moves, 'move')}, counted in ${unit}.`,
    shortest: 'No path is shorter.',
    longer: (fewest: number) => `The shortest takes ${grouped(fewest)}.`,
    cheapest: (cost: number) => `It costs ${grouped(cost)}, and no path is cheaper.`,
    dearer: (cost: number, least: number) =>
      `It costs ${grouped(cost)}, and the cheapest ${grouped(least)}.`,
    rightlyNone: 'Right: this maze has no path.',
    wrong: (problem: string) => `Not valid: ${problem}.`,
    fewest: (fewest: number, unit: string) =>
      `The shortest path takes ${counted(fewest, 'move')}, counted in ${unit}.`,
    noneExists: 'This maze has no path, so the answer is "no path".',
  },
  problems: {
    wrongStart: (place: string) => `the path begins at ${place}, which is not the start`,
    wall: (index: number, from: string, to: string) => `${step(index, from, to)} runs into a wall`,
    outside: (index: number, from: string, to: string) =>
      `${step(index, from, to)} leaves the maze`,
    jump: (index: number, from: string, to: string) => `${step(index, from, to)} is a jump`,
    diagonal: (index: number, from: string, to: string) => `${step(index, from, to)} is diagonal`,
    againstRules: (index: number, from: string, to: string) =>
      `${step(index, from, to)} is against the rules`,
    caught: (index: number, place: string) =>
      `the Minotaur catches you after step ${grouped(index)}, at ${place}`,
    stopsShort: (place: string) => `the path stops at ${place}, short of the goal`,
    pastGoal: (index: number, place: string) =>
      `step ${grouped(index)} goes on from the goal at ${place}`,
    visits: (problem: string) =>
      `these are the cells that a search visited, not a path: ${problem}`,
    hasPath: 'the answer says that there is no path, but there is one',
    spareMark: (place: string) =>
      `the marks are not one path: the one at ${place} is off the way to the goal`,
    otherWalls: (place: string) => `the drawing's walls differ from the maze's at ${place}`,
    otherMaze: (rows: number, wanted: number) =>
      rows === wanted
        ? "the drawing's walls differ from the maze's"
        : `the drawing's walls differ from the maze's: it has ${counted(rows, 'row')}, not ${grouped(wanted)}`,
  },
  read: {
    places: (order: string, base: number, unit: string) =>
      `Read as ${order}, from ${base}, in ${unit}. Places are named as in your answer, where the top left is (${base}, ${base}).`,
    rowFirst: 'row, column',
    columnFirst: 'x, y',
    ids: 'Read as cell ids.',
    goalFirst: 'It begins at the goal, so its steps are counted from its end.',
    swapped: 'It would be valid as [row, column], but places in an array are [column, row].',
    noStart: 'It leaves out the start.',
    moves: (notation: string, unit: string) =>
      `Read as ${notation}, in ${unit}. Rows and columns count ${unit}, from 1.`,
    letters: (letters: Value) => `the letters ${letters}`,
    words: 'words',
    arrows: 'arrows',
    drawing: (unit: string) =>
      `Read as a drawing, in ${unit}. Rows and columns count ${unit}, from 1.`,
    twoTiles: 'From one cell to the next is two tiles.',
  },
  mazes: {
    perfect: 'The maze is perfect: exactly one way leads from any place to any other.',
    imperfect: 'The maze is not perfect.',
    loops: (loops: number) => `It has ${counted(loops, 'loop')}.`,
    cutOff: {
      cells: (count: number) => `It has ${counted(count, 'cell')} cut off from the rest.`,
      tiles: (count: number) => `It has ${counted(count, 'tile')} cut off from the rest.`,
    },
  },
  empty: 'the answer is empty',
  isSource: 'this is a program, not its answer: run it, and give what it prints',
  notText: 'the answer is not text; save it as UTF-8',
  unreadable: (first: Value) =>
    `found no path in the answer, which begins ${first}; give coordinates, moves such as RRDD, the maze with the path drawn in, or "no path"`,
  nothingDrawn: 'the answer shows the maze, but no path is drawn in it',
  notAMove: (typed: Value) => `${typed} stands among the moves, but is not one of them`,
  tooLong: (most: Value) => `an answer may have at most ${most} steps`,
  tangled: 'the drawn path touches itself too often to show its order; give coordinates or moves',
  needsOrder: 'a drawing does not show the order of moves in a puzzle; give moves or coordinates',
  needsSquares: (shape: Value) =>
    `moves such as up and left need square cells, not ${shape}; give cell ids`,
  needsIds: (shape: Value) => `a ${shape} has no rows and columns; give cell ids`,
  notAnAnswer: 'the answer must be text, or an array of cell ids or of [column, row]',
};
