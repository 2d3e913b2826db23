import type { Value } from '../words.ts';
import { counted } from './grammar.ts';

/** How the cells that a student's program listed are played back. */
export const answerScripts = {
  yourWalk: {
    title: 'Your program',
    lines: {
      start: {
        code: 'begin at the first cell',
        says: (cell: string) => `Your program begins at ${cell}.`,
      },
      loop: { code: 'for each further cell printed:' },
      backtrack: {
        code: '  reel back, if need be',
        says: (cell: string) => `Your program backs out of ${cell}.`,
      },
      advance: {
        code: '  step to it',
        says: (cell: string) => `Your program goes on to ${cell}.`,
      },
    },
  },
  yourSpread: {
    title: 'Your program',
    legend: { Thread: 'Path' },
    lines: {
      loop: { code: 'for each cell printed:' },
      visit: {
        code: '  link it to its oldest neighbour',
        says: (cell: string) => `Your program visits ${cell}.`,
      },
      lay: {
        code: 'follow the links to the goal',
        says: (cell: string) => `The way that it found runs through ${cell}.`,
      },
    },
  },
};

/** Check my answer, in Learn. */
export const answering = {
  title: 'Check my answer',
  give: 'Give this maze to your program:',
  copy: 'Copy maze',
  download: 'Download',
  copied: 'The maze is copied.',
  notCopied: 'The browser would not copy it. Download it instead.',
  costs: (ofTiles: boolean) =>
    `Commas separate the tiles. A number is the cost of stepping onto its ${ofTiles ? 'tile; other tiles cost 1' : 'cell; other cells cost 1, and the tiles between cells nothing. + is a wall too'}.`,
  noText: (reason: string) =>
    `This maze cannot be given to your program: ${reason}. Choose another.`,
  tiles: '# is a wall, S the start and E the goal.',
  printed: 'Paste what it printed:',
  kinds:
    'A path: drawn in the maze, as 1,1 1,2 … or as RRDD. Or every cell visited, or a maze of your own.',
  choose: 'Open file',
  clear: 'Clear',
  large: (name: string, kilobytes: Value) => `${name}, ${kilobytes} kB`,
  waiting: 'Paste or drop what your program printed, and it shows here.',
  pasted: 'Pasted text',
  verdict: 'Verdict',
  countsAsHelp: 'Playing it back counts as help on this maze.',
  valid: 'Valid',
  invalid: 'Not valid',
  visits: 'The cells that a search visited',
  searched: (visited: number, moves: number | null) =>
    `It visits ${counted(visited, 'cell')}, and ${
      moves === null
        ? 'does not reach the goal'
        : `finds a way of ${counted(moves, 'move')} from cell to cell`
    }.`,
  unread: 'Could not be read',
  perfect: 'A perfect maze',
  imperfect: 'Not a perfect maze',
  another: 'Another maze',
  differs: 'This is not the maze on the screen.',
  open: 'Open it and check it',
  compare: 'Compare with Clew’s solvers',
  badStep: 'First bad step',
  cutOff: 'Cut off',
  loop: 'On a loop',
};
