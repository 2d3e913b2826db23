import { counted, sentence } from './grammar.ts';
import { ruleNames } from './rule-names.ts';

const EMBLEMS = ['round', 'square', 'triangle', 'diamond', 'star', 'cross'];

export const rules = {
  none: { title: ruleNames.none, summary: 'Find the way to the goal.' },
  keys: { title: ruleNames.keys, summary: 'A key opens the door of its shape and colour.' },
  ice: { title: ruleNames.ice, summary: 'You slide until a wall or the goal stops you.' },
  minotaur: {
    title: ruleNames.minotaur,
    summary: 'He takes two steps to your one, sideways first. Lure him behind a wall.',
  },
};

export const pieces = {
  minotaur: 'the Minotaur',
  pair: (pair: number, letter: string) => EMBLEMS[pair] ?? letter,
  key: (pair: number, letter: string) =>
    EMBLEMS[pair] ? `the ${EMBLEMS[pair]} key` : `key ${letter}`,
  door: (pair: number, letter: string) =>
    EMBLEMS[pair] ? `the ${EMBLEMS[pair]} door` : `door ${letter}`,
  hunted: (place: string, beast: string) => `${place} with the Minotaur at ${beast}`,
  holding: (place: string, keys: readonly string[]) =>
    keys.length === 0
      ? `${place} with no keys`
      : `${place} with the ${keys.join(' + ')} ${keys.length === 1 ? 'key' : 'keys'}`,
  standsAt: (piece: string, place: string) => sentence(`${piece} is at ${place}`),
  pickedUp: (key: string) => `You picked up ${key}, and its door opened.`,
  behind: (keys: string, piece: string) => `${keys} (${piece})`,
  slidesTo: (keys: string, place: string) => `${keys} (slides to ${place})`,
  locked: 'The door is locked.',
  caught: 'Caught! Undo takes your move back, and costs nothing.',
  waitHint: 'Hint: wait.',
  undoHint: (moves: number) => `Hint: no way on from here. Undo ${counted(moves, 'move')}.`,
  caughtOnGoal:
    'Caught! He still takes his two steps after you reach the goal. Undo costs nothing.',
};

export const solving = {
  searching:
    'Depth-first search tries one move after another, and takes back those that lead nowhere.',
  hopeless: 'It has tried every state: this puzzle cannot be won.',
  found: (moves: number) => `Depth-first search won in ${counted(moves, 'move')}.`,
  shortest: (moves: number) => `The shortest way takes ${counted(moves, 'move')}.`,
  offer: 'Show the shortest way',
  otherKeys: 'The search has been on this cell before, but with other keys, so this state is new.',
  otherBeast:
    'The search has been on this cell before, but with the Minotaur elsewhere, so this state is new.',
  states: 'States reached',
  entries: (count: number) => counted(count, 'state'),
  ofSearches:
    'Under rules these count states, not cells: a cell can be visited once for each state on it.',
  shortestOn: (moves: number) => `From there on, the shortest way takes ${counted(moves, 'move')}.`,
};
