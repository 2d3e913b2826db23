import type { Brush } from '../../editor/brushes.ts';

/** The path of each brush's icon. */
export const BRUSH_ICONS: Readonly<Record<Brush, string>> = {
  draw: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  erase: 'M20 19H8l-4-4L14 5l6 6-8 8M8.5 10.5l6 6',
  mask: 'M4 4h8v8h8v8H4zM16 4h4v4h-4z',
  start: 'M8 9a3 3 0 100 6 3 3 0 000-6M8 11.5v1M11 12c5 0 4-6 9-6',
  goal: 'M12 5a7 7 0 100 14 7 7 0 000-14M12 10.5a1.5 1.5 0 100 3 1.5 1.5 0 000-3',
  goals: 'M10 8a6 6 0 100 12 6 6 0 000-12M10 13a1 1 0 100 2 1 1 0 000-2M19 3v6M16 6h6',
  terrain: 'M9 3l5 10H4zM9 13v3M3 20c3-3 6 3 9 0s6 3 9 0M16 15c2-2 3 1 5-1',
  key: 'M7 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M10.5 12H21v4M17 12v3',
  door: 'M6 20V10a6 6 0 0112 0v10zM12 11.5v3',
  minotaur: 'M8 9h8v5l-2 6h-4l-2-6zM8 10C4 10 3 7 5 4M16 10c4 0 5-3 3-6M10.5 13v.1M13.5 13v.1',
};
