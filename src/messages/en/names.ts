import { counted, sentence } from './grammar.ts';

export const shapes = {
  square: 'Squares',
  hex: 'Hexagons',
  triangle: 'Triangles',
  circle: 'Circle',
};

export const outlines = {
  heart: 'Heart',
  star: 'Star',
  disc: 'Disc',
  ring: 'Ring',
  diamond: 'Diamond',
  moon: 'Moon',
  tree: 'Tree',
  cat: 'Cat',
  butterfly: 'Butterfly',
  fish: 'Fish',
};

export const levels = {
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  expert: 'Expert',
};

export const units = {
  moves: (count: number) => counted(count, 'move'),
  days: (count: number) => counted(count, 'day'),
  rings: (count: number) => `${count} rings`,
  cell: (id: number) => `cell ${id}`,
};

export const text = {
  sentence: (text: string) => sentence(text),
  sentences: (parts: readonly string[]) => parts.join(' '),
  because: (lead: string, cause: string) => `${lead}: ${cause}`,
};
