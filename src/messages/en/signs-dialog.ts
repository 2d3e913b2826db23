import { grouped } from '../numbers.ts';

export const signsDialog = {
  title: 'What do the signs mean?',
  asked: 'Clew is not sure of these signs. This is its best guess.',
  change: 'Change the signs',
  roles: { wall: 'Wall', floor: 'Floor', start: 'Start', goal: 'Goal' },
  space: 'space',
  empty: 'empty',
  count: (count: number) => `×${grouped(count)}`,
  preview: 'The maze with these signs',
  moves: (count: number) =>
    `${grouped(count)} ${count === 1 ? 'move' : 'moves'} from start to goal`,
  noPath: 'No path from start to goal',
  open: 'Open',
};
