import { say, type Phrase } from '../messages/phrase.ts';
import { formatTime } from './time.ts';

/** Times are compared as they are shown, to a tenth of a second. */
const TENTH = 100;

export interface Standing {
  /** All in milliseconds. */
  readonly time: number;
  readonly ghost?: number;
  /** The best time on the maze, this run apart. */
  readonly best?: number;
  readonly helped?: boolean;
}

/** What a win amounts to, a sentence each. */
export function verdict({ time, ghost, best, helped }: Standing): Phrase[] {
  const sentences: Phrase[] = [];
  if (ghost !== undefined) {
    const lead = leadOver(time, ghost);
    if (lead === 0) sentences.push(say.results.tie());
    else if (lead > 0) sentences.push(say.results.beatGhost(seconds(lead)));
    else sentences.push(say.results.lostToGhost(seconds(lead)));
  }
  if (helped) sentences.push(say.results.helped());
  else if (best !== undefined) {
    const lead = leadOver(time, best);
    if (lead > 0) sentences.push(say.results.newBest(seconds(lead)));
    else if (lead === 0) sentences.push(say.results.matched());
    else sentences.push(say.results.best(formatTime(best)));
  }
  return sentences;
}

function leadOver(time: number, other: number): number {
  return Math.sign(other - time) * Math.round(Math.abs(other - time) / TENTH);
}

function seconds(tenths: number): string {
  return (Math.abs(tenths) / 10).toFixed(1);
}
