import type { Brush } from '../../editor/brushes.ts';

/** The path of each brush's icon. */
export const BRUSH_ICONS: Readonly<Record<Brush, string>> = {
  draw: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  erase: 'M20 19H8l-4-4L14 5l6 6-8 8M8.5 10.5l6 6',
  mask: 'M6 4a2.5 2.5 0 100 5 2.5 2.5 0 000-5M6 15a2.5 2.5 0 100 5 2.5 2.5 0 000-5M8 8l12 10M8 16L20 6',
  goals: 'M10 8a6 6 0 100 12 6 6 0 000-12M10 13a1 1 0 100 2 1 1 0 000-2M19 3v6M16 6h6',
  terrain: 'M9 3l5 10H4zM9 13v3M3 20c3-3 6 3 9 0s6 3 9 0M16 15c2-2 3 1 5-1',
  key: 'M7 8.5a3.5 3.5 0 100 7 3.5 3.5 0 000-7M10.5 12H21v4M17 12v3',
  door: 'M6 20V10a6 6 0 0112 0v10zM12 11.5v3',
  minotaur: 'M8 9h8v5l-2 6h-4l-2-6zM8 10C4 10 3 7 5 4M16 10c4 0 5-3 3-6M10.5 13v.1M13.5 13v.1',
};
