import type { Reading } from '../../ends.ts';
import type { Key } from '../legend/key.ts';
import type { Meanings } from '../legend/settle.ts';
import type { TextLine } from '../lines.ts';

/** Reads the lines of a file in one format. Gives nothing for any other text. */
export type Format = (lines: readonly TextLine[], key: Key) => Reading | undefined;

/** A format that is plain tile text, but whose signs have meanings of their own. */
export interface Dialect {
  /** Knows it by the signs of the maze: each once, in upper case. */
  readonly fits?: (signs: string) => boolean;
  readonly meanings: Meanings;
  /** True where gaps in the border are no ends. */
  readonly ignoresGaps?: boolean;
}
