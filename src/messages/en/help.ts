import { grouped } from '../numbers.ts';
import { counted } from './grammar.ts';

export const help = {
  title: 'Take help on the daily maze?',
  puzzleTitle: 'Take help on the daily puzzle?',
  cost: 'This shows the way. Your result will say “with help”, and will set no record and add nothing to your streak, even if you restart.',
  accept: 'Show me',
  decline: 'Keep trying',
};

export const review = {
  thread: 'Your thread',
  shortest: 'Shortest path',
  costliest: 'Costliest wrong turn',
  picture: 'Your route over the shortest path',
  explored: 'Cells explored',
  you: 'You',
  watchHelp: 'Watch it',
  flawless: 'Not one wrong turn.',
  watch: (solver: string, cells: number) => `Watch ${solver} ${grouped(cells)}`,
  costliestAt: (place: string, moves: number) =>
    `Your costliest wrong turn, at ${place}, cost ${counted(moves, 'move')}.`,
  states: 'States explored',
};
