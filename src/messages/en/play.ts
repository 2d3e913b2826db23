import { grouped } from '../numbers.ts';
import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

export const results = {
  tie: 'You tied with the ghost.',
  helped: 'You had help on this maze, so this run sets no record.',
  matched: 'You matched your best.',
  best: (time: Value) => `Your best is ${time}.`,
  beatGhost: (seconds: string) => `You beat the ghost by ${seconds} s.`,
  lostToGhost: (seconds: string) => `The ghost won by ${seconds} s.`,
  newBest: (seconds: string) => `A new best, by ${seconds} s.`,
  challenge: (time: string) => `Can you beat my ${time}?`,
  dailyTitle: (date: string) => `Clew daily ${date}`,
  withHelp: (time: string) => `${time} with help`,
  withStreak: (time: string, days: number) => `${time} · ${days}-day streak`,
  late: (time: string) => `${time} · not on the day`,
  direct: (percent: number) => `${percent}% direct`,
  puzzleTitle: (date: string) => `Clew puzzle ${date}`,
};

export const win = {
  title: (time: Value) => `Solved in ${time}`,
  share: 'Share',
  ghostBack: 'Send your ghost back',
  ghost: 'Send your ghost',
  next: 'Next maze',
  edit: 'Keep editing',
  moves: (moves: number, fewest?: number) => {
    const made = counted(moves, 'move');
    if (fewest === undefined) return `${made}.`;
    return fewest === moves
      ? `${made}, the fewest possible.`
      : `${made}; the fewest possible is ${grouped(fewest)}.`;
  },
  streak: (days: number) => `Daily streak: ${counted(days, 'day')}.`,
  firstCounts: (time: string) => `Share sends your first result, ${time}.`,
  noStreak: 'It adds nothing to your streak.',
  late: 'A daily adds to your streak only on its day.',
  compare: 'Compare with the algorithms',
};

export const play = {
  ghost: (time: string) => `ghost ${time}`,
  best: (time: string) => `best ${time}`,
  helped: 'with help',
  cannotSave: 'Clew cannot save: storage is full or blocked.',
  result: 'Result',
  raceBest: 'Race your best',
  undo: 'Undo',
  hint: 'Hint',
  hintHelp: 'Hint: a maze with help sets no record',
  restart: 'Restart',
  solved: 'Solved. Restart plays it again.',
  restarted: 'Restarted. Undo brings your run back.',
  ghostWaits: 'The ghost sets off with your first move.',
  byKeys: 'Lead the thread to the ring with the arrow keys.',
  byTouch: 'Swipe, or drag the dot, to reach the ring.',
  bridges: 'One passage can run under another. Go straight on, over or under.',
  time: 'Time',
  wait: 'Wait',
  waitHelp: 'Pass a turn (Space)',
};
