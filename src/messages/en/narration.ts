import { counted } from './grammar.ts';

export const place = {
  cell: (row: number, column: number) => `row ${row}, column ${column}`,
  ring: (ring: number, cell: number, count: number) => `ring ${ring}, cell ${cell} of ${count}`,
  centre: 'the centre',
};

export const directions = {
  up: 'up',
  right: 'right',
  down: 'down',
  left: 'left',
  'up-right': 'up and right',
  'down-right': 'down and right',
  'down-left': 'down and left',
  'up-left': 'up and left',
};

export const narration = {
  keys: (presses: readonly string[]) => presses.join(' then '),
  won: (place: string, moves: number) =>
    `You reached the goal, at ${place}, in ${counted(moves, 'move')}.`,
  at: (place: string) => `At ${place}.`,
  atAgain: (place: string) => `At ${place}, been here before.`,
  wayBack: (keys: string) => `${keys} (way back)`,
  visited: (keys: string) => `${keys} (visited)`,
  exits: (exits: readonly string[]) =>
    exits.length === 0
      ? 'No exits.'
      : `${exits.length === 1 ? 'Exit' : 'Exits'}: ${exits.join(', ')}.`,
  deadEnd: (exit: string) => `Dead end. Exit: ${exit}.`,
  goal: (cells: number, direction: string) => `Goal: ${counted(cells, 'cell')} away, ${direction}.`,
  nearestGoal: (cells: number, direction: string) =>
    `Nearest goal: ${counted(cells, 'cell')} away, ${direction}.`,
  wall: 'A wall.',
  twoWays: (direction: string) => `Two ways lead ${direction}: press the second key.`,
  hint: (keys: string) => `Hint: go ${keys}.`,
  go: (direction: string) => `Go ${direction}`,
  position: 'Position',
};

export const cursor = {
  open: 'Wall erased.',
  close: 'Wall drawn.',
  include: 'Cell added.',
  exclude: 'Cell taken out.',
  startMoved: 'Start moved.',
  goalMoved: 'Goal moved.',
  goalAdded: 'Goal added.',
  goalRemoved: 'Goal removed.',
  pieceAdded: 'Placed.',
  pieceMoved: 'Moved.',
  pieceRemoved: 'Removed.',
  holds: (piece: string) => `Here is ${piece}.`,
  picked: (key: string) => `New doors open to ${key}.`,
  unchanged: 'Nothing changed.',
  useShift: 'Shift and an arrow key draw or erase a wall.',
  border: 'The border.',
  onWall: (place: string) => `At ${place}, a wall.`,
  leftOut: (place: string) => `At ${place}, left out.`,
  onStart: (place: string) => `At ${place}, the start.`,
  onGoal: (place: string) => `At ${place}, a goal.`,
  sides: (open: readonly string[]) =>
    open.length > 0 ? `Open: ${open.join(', ')}.` : 'Walled in.',
  undone: 'Undone.',
  redone: 'Redone.',
};
