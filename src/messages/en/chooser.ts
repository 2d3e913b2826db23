import { counted } from './grammar.ts';

export const chooserTabs = {
  journey: 'Journey',
  daily: 'Daily',
  free: 'Free play',
  mine: 'Mine',
};

export const chooser = {
  notHere: (reason: string) => `Not here: ${reason}.`,
  title: 'Maze options',
  kind: 'Kind of maze',
  done: 'Done',
  seed: 'Seed',
  size: 'Size',
  outline: 'Outline',
  twists: 'Loops, bridges and ends',
  noOutline: 'None',
  drawingKept: 'Your drawing is saved. To find it, press the maze’s name at the top, then Mine.',
  outlineDropped: 'This maze has no outline. Go back for the one that has.',
  ownOutline: 'Your own',
  builtIn: 'Built in',
  word: 'A word or name',
  picture: 'From a picture…',
};

export const mine = {
  own: 'Your mazes',
  empty: 'Every maze that you draw, edit or open is kept here.',
  runs: 'Unfinished runs',
  more: 'Show more',
  undo: 'Undo',
  actions: 'Rename, duplicate, export or delete',
  giveUp: 'Give up this run',
  name: 'Name',
  duplicate: 'Duplicate',
  export: 'Export',
  delete: 'Delete',
  picture: 'Picture',
  helped: 'Solved with help',
  open: 'Open',
  deleted: (name: string) => `Deleted “${name}”.`,
  gaveUp: (name: string) => `Gave up “${name}”.`,
  soFar: (time: string, moves: number) => `${time} · ${counted(moves, 'move')} so far`,
};
