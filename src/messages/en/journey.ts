import { counted } from './grammar.ts';

export const chapters = {
  shapes: { title: 'Shapes' },
  ice: { title: 'Ice' },
  bridges: { title: 'Bridges' },
  keys: { title: 'Keys' },
  fog: { title: 'Fog' },
  minotaur: { title: 'Minotaur' },
  inside: { title: 'Inside' },
  labyrinth: { title: 'Labyrinth' },
};

export const journey = {
  numbered: (number: number, title: string) => `${number} · ${title}`,
  level: (level: number) => `Level ${level}`,
  chapters: 'Chapters',
  par: (moves: number) => `par ${moves}`,
  overPar: (par: number) => `Three stars take ${counted(par, 'move')} or fewer.`,
  stars: 'Stars of the Journey',
  starCount: (count: number) => counted(count, 'star'),
  share: (won: number, most: number) => `${won} of ${most}`,
  starShare: (won: number, most: number) => `${won} of ${most} stars`,
  start: (level: number) => (level === 1 ? 'Start the Journey' : `Start with ${level}`),
  goOn: (level: number) => `Continue with ${level}`,
  resume: (level: number) => `Journey: level ${level}`,
  next: 'Next level',
  retry: 'Try again',
  invitation: 'The Journey leads through ice, keys, fog and the Minotaur, in 64 levels.',
  finished: 'You have walked the whole Journey.',
  helpTitle: 'Take help on this level?',
  helpCost: 'This counts as help. The level will then give two stars at most, even if you restart.',
  last: 'That was the last level. Some earlier ones are still open.',
};

/** The one line of those levels that teach something which no rule's or view's own line does. */
export const levelNotes: Readonly<Partial<Record<number, string>>> = {
  2: 'Hexagons have six ways out. Stay within par for three stars.',
  3: 'Rings: find the way in to the centre.',
  4: 'A step back counts as a move here, and so does Undo.',
  8: 'Many ways lead to the goal. Only a short one makes par.',
  24: 'Many ways lead to the goal. Only a short one makes par.',
  29: 'Not every key is needed. Which ones are?',
  33: 'In fog you see only what is near or in line, and remember what you have seen.',
  42: 'Sometimes the best move is to wait, and let him come.',
  52: 'Off squares, you turn with the passage by yourself. Left and right face its other ways.',
};
