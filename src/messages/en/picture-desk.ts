import { grouped } from '../numbers.ts';

export const picture = {
  title: 'Picture',
  stage: 'The picture, with the walls and ends that Clew sees. Arrow keys move the cursor.',
  damaged: 'this picture is damaged, or this browser cannot read its kind',
  cells: (columns: number, rows: number) => `${grouped(columns)}×${grouped(rows)} cells`,
  tiles: (columns: number, rows: number) => `${grouped(columns)}×${grouped(rows)} tiles`,
  found: { way: 'There is a way through.', none: 'Clew sees no way through.' },
  unsure: 'There may be a way.',
  needs: {
    from: 'Where is the start? Tap or click it.',
    to: 'Where is the goal? Tap or click it.',
  },
  check: 'Please check',
  blocked: 'Solve shows how far the start reaches. Erase what blocks the way, or move an end.',
  tools: {
    look: {
      title: 'Move',
      help: 'Blue is what Clew takes for walls. Drag the red start or the green goal to move it.',
    },
    from: { title: 'Start', help: 'Choose a place in a corridor for the start, or drag it there.' },
    to: { title: 'Goal', help: 'Choose a place in a corridor for the goal, or drag it there.' },
    wall: { title: 'Draw', help: 'Draw over a gap in a wall to close it. Zoom in for finer work.' },
    floor: { title: 'Erase', help: 'Rub out a smudge that is no wall. Zoom in for finer work.' },
  },
  walls: 'Show the walls that Clew sees',
  route: {
    sure: { show: 'Show the route', save: 'Export with the route' },
    proposed: { show: 'Show the proposed route', save: 'Export with the proposed route' },
  },
  adopt: 'Use this maze',
  adoptHelp: 'Make it a maze to play, edit and print',
  noGrid:
    'Clew sees no square grid here, so it can solve this picture but not make it a maze to play.',
  skip: 'Skip to the end',
  another: 'Choose another file',
  close: 'Close the picture',
  keys: {
    cursor: { does: 'Move the cursor', keys: 'Arrows' },
    fine: { does: 'In small steps', keys: 'Shift + arrow' },
    tool: { does: 'Choose a tool', keys: '1 to 5' },
    use: { does: 'Put an end; begin or end a stroke', keys: 'Space' },
    undo: { does: 'Undo', keys: 'Ctrl + Z' },
    solve: { does: 'Show the route', keys: 'R' },
    zoom: { does: 'Zoom', keys: '+, −, F' },
  },
};
