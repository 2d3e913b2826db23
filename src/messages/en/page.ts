import type { Value } from '../words.ts';

export const busy = {
  generating: 'Making the maze',
  opening: 'Opening the maze',
  reading: 'Reading the maze',
  hinting: 'Finding the way',
  solving: 'Solving',
  recording: 'Recording',
  measuring: 'Measuring distances',
  reviewing: 'Looking back on your run',
  clearing: 'Clearing',
  connecting: 'Connecting',
  exporting: 'Exporting',
  importing: 'Importing',
  printing: 'Making the worksheet',
};

export const failures = {
  setAside: 'Some saved data could not be read and has been set aside',
  migration: 'Your earlier records could not be opened',
  missingCode: 'A part of Clew could not be loaded. Check your connection, then reload the page.',
  partOfLink: 'Only the maze of this link works',
  link: 'This link does not work',
  lesson: 'This lesson cannot be shown',
  unknownPart: (name: string, typed: string) => `Clew does not understand ${name}=${typed}`,
  noLesson: (name: Value) => `There is no lesson called ${name}. Choose one under Ready lessons.`,
  run: 'This run cannot be saved',
  ghost: 'The maze is here, but not its ghost',
  review: 'Your run could not be reviewed',
  export: 'Nothing was exported',
  import: 'That file could not be imported',
  importNotStored:
    'Not all of that file could be imported: this browser’s storage is full or blocked. Keep the file.',
  mazeNotStored:
    'This browser could not store the maze: its storage is full or blocked. Export it as a file to keep it.',
  notStored: 'That could not be stored: this browser’s storage is full or blocked.',
  file: (name: Value) => `Cannot open ${name}`,
  unexpected: (detail: string) => `something went wrong (${detail}). Try again`,
  workerStopped: 'the background worker stopped. Try again',
};

export const notices = {
  pictureGone: 'That picture is not kept in this browser. Open it again to go on.',
  noPath: 'No path leads from here to the goal.',
  notShared: 'Not shared: correct what you typed, or dismiss it.',
  runGoesOn: 'Your run on this maze goes on. Restart to race the ghost from the start.',
  imported: 'Your mazes, records and settings were imported.',
  zoomToEdit: 'Zoom in to edit.',
  tilesHaveNoMask: 'The walls of this maze are whole tiles: paint them with Draw and Erase.',
  circleHasNoMask: 'Nothing can be cut out of a circle: its rings must stay whole.',
  link: { shared: 'Link shared.', copied: 'Link copied.' },
  result: { shared: 'Result shared.', copied: 'Result copied.' },
};

export const mazes = {
  earlier: 'Earlier maze',
  fromLink: 'Maze from a link',
  pasted: 'Pasted maze',
  pastedText: 'the pasted text',
  drawing: 'Drawing',
  own: 'Own maze',
  any: 'Maze',
  lesson: 'Lesson',
  edited: (name: string) => `${name}, edited`,
  copy: (name: string) => `Copy of ${name}`,
  daily: (date: string) => `Daily ${date}`,
  puzzle: (date: string) => `Puzzle ${date}`,
};

export const tabs = {
  play: 'Play',
  learn: 'Learn',
  make: 'Make',
};

export const page = {
  title: 'Clew: mazes to play, study and print',
  description:
    'Follow the thread. Play a maze, watch an algorithm solve it, make your own and print it.',
  refused: (title: string, reason: string) => `${title} (${reason})`,
  notPrinted: (reason: string) =>
    `Not printed: ${reason}. The Make tab exports larger mazes as SVG or PNG.`,
  loading: 'Loading…',
  mode: 'Mode',
  choose: 'Choose a maze',
  chooseHelp: 'Choose a maze: a level, a size, a shape, or one of your own',
  daily: 'Daily',
  dailyHelp: 'Today’s maze',
  settings: 'Settings',
  keys: 'Keys',
  newMaze: 'New maze',
  share: 'Share',
  solve: 'Solve',
  solveHelp: 'Watch it being solved. That counts as help.',
  dismiss: 'Dismiss',
  cancel: 'Cancel',
  close: 'Close',
  legend: 'Legend',
  playableMaze: 'Maze. Move with the arrow keys.',
  maze: 'Maze',
  zoomIn: 'Zoom in',
  zoomOut: 'Zoom out',
  whole: 'Whole maze',
  locale: 'en',
  watch: 'Watch',
  watchHelp: 'Watch this lesson from its start',
  playIt: 'Play it',
};

export const playback = {
  perSecond: (steps: number) =>
    `${new Intl.NumberFormat('en', { notation: 'compact' }).format(steps)}/s`,
  title: 'Playback',
  back: 'Step back',
  forward: 'Step forward',
  pause: 'Pause',
  replay: 'Replay',
  play: 'Go on',
  more: 'More controls',
  end: 'Skip to the end',
  step: 'Step',
  backtrack: 'Next backtrack',
  speed: 'Speed, in steps a second',
  leave: 'Back to my run',
};

export const sharing = {
  copy: 'Copy this to share it',
  link: 'Link',
  tooLarge: 'Too large for a link',
  sendFile: 'Send this maze as a file. Whoever gets it can open it on the Make tab.',
  download: 'Download the maze file',
};
