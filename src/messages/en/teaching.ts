import { grouped } from '../numbers.ts';
import { counted } from './grammar.ts';

export const lessonBrushes = {
  wall: 'Wall',
  erase: 'Erase',
};

export const teaching = {
  readyLessons: 'Ready lessons',
  answer: 'Answer',
  backToQuestion: 'Back to the question',
  draw: 'Draw',
  brush: 'Draw on the maze',
  dragEnds: 'Drag the start or the goal, and the search follows.',
  paint: 'Paint on the maze, and the search follows.',
  heuristic: 'Heuristic',
  weight: 'Weight of the estimate',
  diagonal: 'Diagonal moves',
  predict: 'Predict',
  estimate: 'Estimate and moves',
  costs: (moves: number, cost: number) =>
    `It takes ${counted(moves, 'move')} and costs ${grouped(cost)}.`,
};

export const predict = {
  begin: 'Tap the maze, or press Enter on a cell, for the next question.',
  ask: 'Which cell is next?',
  right: 'Right.',
  alsoRight: (place: string) => `Right: it could take that one too. This run took ${place}.`,
  notWaiting: 'No: only a cell of the frontier can be taken.',
  farther: (own: number, least: number) =>
    `No: that one is ${counted(own, 'move')} from the start, and one at ${least} still waits.`,
  higher: 'No: another cell of the frontier has a lower number.',
  goesOn: 'No: the search goes on to a new cell beside the one in hand.',
  goesBack: 'No: nothing new lies beside it, so the search goes one cell back along its thread.',
  over: 'No choices are left.',
  score: (right: number, asked: number) => `Score: ${right} of ${asked}.`,
};
