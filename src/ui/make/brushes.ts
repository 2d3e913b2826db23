import type { Brush } from '../../editor/brushes.ts';

/** How each brush is shown: its name, its icon's path, and what it does. */
export const brushes: Readonly<Record<Brush, { title: string; icon: string; help: string }>> = {
  draw: {
    title: 'Draw',
    icon: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
    help: 'Drag along the lines between cells to draw walls, or tap one place.',
  },
  erase: {
    title: 'Erase',
    icon: 'M20 19H8l-4-4L14 5l6 6-8 8M8.5 10.5l6 6',
    help: 'Drag along walls to rub them out, or through them to carve a passage.',
  },
  mask: {
    title: 'Mask',
    icon: 'M4 4h8v8h8v8H4zM16 4h4v4h-4z',
    help: 'Drag over cells to take them out. Begin on a gap to put them back.',
  },
  start: {
    title: 'Start',
    icon: 'M8 9a3 3 0 100 6 3 3 0 000-6M8 11.5v1M11 12c5 0 4-6 9-6',
    help: 'Choose a cell for the start, or drag it there.',
  },
  goal: {
    title: 'Goal',
    icon: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3',
    help: 'Choose a cell for the nearest goal, or drag it there.',
  },
  goals: {
    title: 'Goals',
    icon: 'M10 8a6 6 0 100 12 6 6 0 000-12M10 13a1 1 0 100 2 1 1 0 000-2M19 3v6M16 6h6',
    help: 'Choose a cell to add a goal, or a goal to remove it. One always stays.',
  },
};
