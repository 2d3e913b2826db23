export const brushes = {
  draw: {
    title: 'Draw',
    help: 'Draw a line, and a wall follows it. Tap for one piece of wall.',
  },
  erase: {
    title: 'Erase',
    help: 'Drag along walls to rub them out, or through them to carve a passage.',
  },
  mask: {
    title: 'Cut out',
    help: 'Drag over cells to take them out. Begin on a gap to put them back.',
  },
  goals: {
    title: 'Add goal',
    help: 'Choose a cell to add a goal, or a goal to remove it. One stays, unless there are keys to gather.',
  },
  terrain: {
    title: 'Ground',
    help: 'Drag over cells to lay forest, swamp or open ground. A move pays for the cell that it enters.',
  },
  key: {
    title: 'Key',
    help: 'Choose a cell to add a key, or a key to remove it. Drag a key or a door to move it.',
  },
  door: {
    title: 'Door',
    help: 'Choose a cell to add a door, or a door to remove it. To give a key more doors, choose that key first.',
  },
  minotaur: { title: 'Minotaur', help: 'Choose a cell for the Minotaur, or drag him there.' },
};

export const editorKeys = {
  cursor: { does: 'Move the cursor', keys: 'Arrows' },
  wall: { does: 'Draw or erase a wall', keys: 'Shift + arrow' },
  tool: { does: 'Choose a tool', keys: '1, 2, 3…' },
  use: { does: 'Use it, pick up or put down', keys: 'Space' },
  undo: { does: 'Undo, redo', keys: 'Ctrl + Z, Ctrl + Y' },
};

export const sketchpad = {
  columns: 'Columns',
  rows: 'Rows',
  rings: 'Rings',
  resize: 'Resize',
  dragEnds: 'Drag the start or a goal to move it.',
  blank: 'Start from blank',
  connect: 'Connect',
  connectHelp: 'Join every cell to the start, with the fewest openings',
};
