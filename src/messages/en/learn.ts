import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

export const lessons = {
  solver: 'Search',
  generator: 'Build',
  solvers: 'Compare',
  distance: 'Distance',
  answer: 'Check',
};

export const contests = {
  solvers: 'Solvers',
  generators: 'Generators',
};

export const marks = {
  Thread: 'Thread',
  Frontier: 'Frontier',
  Visited: 'Visited',
  OtherFrontier: 'Second frontier',
  OtherVisited: 'Second search',
  Abandoned: 'Backtracked',
  Filled: 'Ruled out',
};

export const measures = {
  visited: 'Cells visited',
  path: 'Path length',
  cost: 'Path cost',
  peak: 'Peak memory',
  deadEnds: 'Dead ends',
  junctions: 'Junctions',
  corridor: 'Corridor length',
  solution: 'Solution length',
};

export const learn = {
  pickCell: 'Choose any cell, or use the arrow keys, to measure from there.',
  countsAsHelp: 'Watching a solver counts as help on this maze.',
  begin: 'Press Watch, or take one step at a time.',
  built: 'The maze is done.',
  takes: (moves: number) => `It takes ${counted(moves, 'move')}.`,
  exhausted: 'Every cell within reach has been tried: there is no path.',
  oneClock: 'All take one step at each tick of the same clock.',
  finishers: (results: readonly string[]) => `Steps to finish: ${results.join(', ')}.`,
  gaveUp: (solver: string, reason: string) => `${solver} gave up: ${reason}.`,
  foundNone: (solver: string) => `${solver} found that there is no path.`,
  entries: (count: number) => counted(count, 'entry', 'entries'),
  step: 'This step',
  longest: 'Longest path',
  sets: 'One colour a set',
  rock: 'Not carved yet',
  head: 'Current cell',
  yours: 'Your program',
  fellShort: 'it did not reach the goal',
  recount: (unit: string, length: number, moves: number, given: string) =>
    `Path length is in ${unit}, without backtracks: ${grouped(length)} for your ${counted(moves, 'move')} in ${given}.`,
  sideBySide: 'Side by side',
  stopped: 'gave up',
  none: 'none',
  unknown: 'unknown',
  ofSearches:
    'Of the finished searches. Visited cells include the frontier. Memory is the most cells in the stack, queue or heap at once.',
  ofMazes: 'Of the finished mazes. Lengths are in moves.',
  distances: 'Distance map',
  from: 'From',
  farthest: 'Farthest cell',
  atLeast: (moves: Value) => `at least ${moves}`,
  showLongest: 'Show the longest path',
  pseudocode: 'Pseudocode',
  soFar: 'So far',
  opened: 'Walls opened',
  raised: 'Walls raised',
  backtracked: 'Backtracked',
  reached: 'Reached',
  visited: 'Visited',
  share: (part: Value, whole: Value) => `${part} of ${whole}`,
  lesson: 'Lesson',
  distancesHelp: 'Distances show the way, so this maze will then set no record.',
  showDistances: 'Show the distances',
  start: 'Start the lesson',
  watch: 'Watch',
  generator: 'Generator',
  algorithms: 'Algorithms',
  chosen: (count: Value) => `${count} chosen`,
  choose: (least: Value, most: Value) => `Choose ${least} to ${most}`,
};
