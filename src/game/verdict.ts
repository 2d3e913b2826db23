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
export function verdict({ time, ghost, best, helped }: Standing): string[] {
  const sentences: string[] = [];
  if (ghost !== undefined) {
    const lead = leadOver(time, ghost);
    if (lead === 0) sentences.push('You tied with the ghost.');
    else if (lead > 0) sentences.push(`You beat the ghost by ${seconds(lead)}.`);
    else sentences.push(`The ghost won by ${seconds(lead)}.`);
  }
  if (helped) sentences.push('You had help on this maze, so this run sets no record.');
  else if (best !== undefined) {
    const lead = leadOver(time, best);
    if (lead > 0) sentences.push(`A new best, by ${seconds(lead)}.`);
    else if (lead === 0) sentences.push('You matched your best.');
    else sentences.push(`Your best is ${formatTime(best)}.`);
  }
  return sentences;
}

function leadOver(time: number, other: number): number {
  return Math.sign(other - time) * Math.round(Math.abs(other - time) / TENTH);
}

function seconds(tenths: number): string {
  return `${(Math.abs(tenths) / 10).toFixed(1)} s`;
}
