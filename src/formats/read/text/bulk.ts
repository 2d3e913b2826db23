import { InputError } from '../../../core/errors.ts';
import { LONGEST_SIDE } from '../../../core/grid/layout.ts';
import { say } from '../../../messages/phrase.ts';
import { noMaze } from './block.ts';
import { LONGEST_ROW } from './lines.ts';

/** Shorter text is quickly read in full. */
const LEAST_SAMPLED = 4_000_000;
const [SAMPLES, SAMPLE_LENGTH] = [16, 2000];
/** The separators of the largest table, with room for the error of sampling. */
const MOST_SEPARATORS = 1.5 * LONGEST_SIDE ** 2;
const ROW_END = /[\n\r\]})"';\\]/;

/** Refuses long text that a few samples show to be other data, before any pass over all of it. */
export function refuseBulk(text: string, holdsCosts: boolean): void {
  if (text.length < LEAST_SAMPLED) return;
  const starts = Array.from({ length: SAMPLES }, (_, at) => ((at + 0.5) * text.length) / SAMPLES);
  const samples = starts.map((start) => text.slice(start, start + SAMPLE_LENGTH));
  const separators = samples.join('').replace(/[^\t,;]/g, '').length;
  if ((separators * text.length) / (SAMPLES * SAMPLE_LENGTH) > MOST_SEPARATORS) {
    throw new InputError(say.signs.manyFields(LONGEST_SIDE));
  }
  const isEndless = (start: number): boolean =>
    !ROW_END.test(text.slice(start, start + LONGEST_ROW));
  if (starts.every(isEndless)) throw noMaze();
  // Rows have few kinds of sign, and no names for their parts.
  const isOther = (sample: string): boolean =>
    sample.split(':').length > 10 ||
    (!holdsCosts && new Set(sample.match(/\w/g)).size > 15) ||
    /\d\.\d*[1-9]/.test(sample);
  const isJson = /^\s*[[{]/.test(text.slice(0, SAMPLE_LENGTH));
  if (isJson && samples.filter(isOther).length > 0.75 * SAMPLES) throw noMaze();
}
