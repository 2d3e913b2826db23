import { counted } from './grammar.ts';

export const dailies = {
  daily: 'Daily maze',
  puzzle: 'Daily puzzle',
};

export const calendar = {
  day: 'The chosen day',
  streak: (days: number) => (days > 0 ? `${days}-day streak` : ''),
  earlier: 'Month before',
  later: 'Month after',
  dayResults: (day: string, solved: readonly string[]) =>
    solved.length > 0 ? `${day}, solved: ${solved.join(', ')}` : day,
  unsolved: 'Not solved yet',
  solved: (time: string, moves: number) => `Solved in ${time} · ${counted(moves, 'move')}`,
  helped: (time: string, moves: number) =>
    `Solved with help in ${time} · ${counted(moves, 'move')}`,
};

export const records = {
  bestTimes: 'Best times',
  solved: 'Solved',
};
