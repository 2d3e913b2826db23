import { grouped } from '../numbers.ts';
import { counted } from './grammar.ts';

export const sections = {
  edit: 'Edit',
  open: 'Open',
  export: 'Export',
  worksheet: 'Worksheet',
};

export const editor = {
  task: 'Task',
  desk: 'worksheet',
  resizing: 'Resizing',
  noRoom: 'that size leaves no room for the start and a goal',
  pickedUp: 'Picked up. Choose a cell to put it down.',
  showPathAsHelp: 'Show the path (counts as help)',
  showPath: 'Show the path',
  shortest: 'Shortest path',
  unreachable: 'Cut off from the start',
  saving: 'Saving… Show your mazes',
  kept: 'Saved. Show your mazes',
  fingers: 'Two fingers move and zoom the maze.',
  keys: 'Keyboard',
  mouse: 'The wheel zooms; the right button pans.',
  verdict: 'Verdict',
  checking: 'Checking…',
  title: 'Editor',
  undo: 'Undo',
  redo: 'Redo',
  tool: 'Tool',
  toolInUse: (tool: string) => `${tool} tool. Arrow keys move the cursor.`,
  noPath: 'No path.',
  reaches: (part: number, cells: number) =>
    `The start reaches ${grouped(part)} of ${counted(cells, 'cell')}.`,
  solvable: (moves: number) => `Solvable in ${counted(moves, 'move')}.`,
  cutOff: (cells: number) => `${counted(cells, 'cell')} cut off.`,
  noSolution: 'No solution under these rules.',
  undecided: 'Undecided.',
  tooManyStates: 'Too many states to search.',
  obvious: 'It is too easy: heading straight for the goal wins.',
  traps: (places: number) => `The player can get stuck in ${counted(places, 'place')}.`,
  rules: 'Rules',
  needsSquares: 'Ice and the Minotaur need square cells without bridges.',
  tooLarge: (rules: string, most: string) => `${rules}: at most ${most} cells.`,
};

export const opening = {
  opened: (name: string) => `Opened ${name}.`,
  title: 'Opened',
  choose: 'Choose a file',
  photo: 'Take a photo',
  drop: 'Or drop or paste one anywhere, on any tab.',
  kinds:
    'A photo or screenshot of a maze, a Clew file, a maze drawn in text, a table of 0 and 1, or a micromouse, Pacman or Moving AI map.',
  type: 'Type or paste text',
  text: 'Maze as text',
  openText: 'Open this text',
};

export const pictureFormats = {
  svg: 'SVG',
  png: 'PNG',
  pdf: 'PDF',
};

export const textFormats = {
  ascii: 'ASCII',
  tiles: 'Tiles',
  block: 'Block',
  box: 'Box',
  double: 'Double',
};

export const dataFormats = {
  json: 'Clew file',
  graph: 'Graph',
};

export const colours = {
  wall: 'Walls',
  paper: 'Paper',
  thread: 'Thread',
};

export const exporting = {
  exact: 'A Clew file holds the maze exactly, and no solution.',
  noSolution: 'This maze has no path, so no solution to show.',
  picture: 'Picture',
  text: 'Text',
  data: 'Data',
  solution: 'With the solution',
  colours: 'Colours',
  sheet: 'Sheet',
  preview: 'Preview of the picture',
  download: (format: string) => `Download ${format}`,
  notForThis: (reason: string) => `Not for this maze: ${reason}.`,
  noPreview: (reason: string) => `No preview: ${reason}.`,
};
