import { LEVELS } from './levels.ts';

/** Each brings one idea, and the last combines them. */
export const CHAPTERS = [
  'shapes',
  'ice',
  'bridges',
  'keys',
  'fog',
  'minotaur',
  'inside',
  'labyrinth',
] as const;
export type ChapterId = (typeof CHAPTERS)[number];

export const CHAPTER_LENGTH = 8;
export const LEVEL_COUNT = LEVELS.length;
export const MOST_STARS = 3;

export const journeyOption = { least: 1, most: LEVEL_COUNT, initial: 1 };

/** The stars of each level, from the first. Where it is short, the rest have none. */
export type Progress = readonly number[];

/** A level by its number, from 1: its recipe and view as a link holds them, and its par. */
export function journeyLevel(level: number): { link: string; par: number; chapter: ChapterId } {
  const [link, par] = LEVELS[level - 1];
  return { link, par, chapter: CHAPTERS[Math.floor((level - 1) / CHAPTER_LENGTH)] };
}

export function levelsOf(chapter: ChapterId): number[] {
  return Array.from(
    { length: CHAPTER_LENGTH },
    (_, at) => CHAPTERS.indexOf(chapter) * CHAPTER_LENGTH + at + 1,
  );
}

/** Three within par and without help, two within half as much again, and one for any win. */
export function starsFor(
  level: number,
  { moves, helped }: { moves: number; helped?: boolean },
): number {
  const { par } = journeyLevel(level);
  if (moves <= par && !helped) return MOST_STARS;
  return moves <= 1.5 * par ? 2 : 1;
}

export function starsOf(progress: Progress, level: number): number {
  return progress[level - 1] ?? 0;
}

export function totalStars(progress: Progress, levels = CHAPTERS.flatMap(levelsOf)): number {
  return levels.reduce((sum, level) => sum + starsOf(progress, level), 0);
}

/** The first level that is not won yet, looking on from one and then from the beginning. */
export function nextLevel(progress: Progress, from = 1): number | undefined {
  const open = CHAPTERS.flatMap(levelsOf).filter((level) => starsOf(progress, level) === 0);
  return open.find((level) => level >= from) ?? open[0];
}

/** The best of both, level by level. */
export function mergeProgress(one: Progress, other: Progress): Progress {
  return Array.from({ length: Math.max(one.length, other.length) }, (_, at) =>
    Math.max(one[at] ?? 0, other[at] ?? 0),
  );
}

/** Where to take the Journey up again: on from the furthest level that is won. */
export function levelToResume(progress: Progress): number | undefined {
  return nextLevel(progress, progress.findLastIndex((stars) => stars > 0) + 1);
}

/** The level to offer while a chapter is showing: `next` if it is there, or else the chapter's first open one. */
export function levelToOffer(
  progress: Progress,
  chapter: ChapterId,
  next?: number,
): number | undefined {
  const open = levelsOf(chapter).filter((level) => starsOf(progress, level) === 0);
  return open.find((level) => level === next) ?? open[0] ?? next;
}
