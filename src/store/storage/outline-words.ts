import { checksum } from '../../formats/encoding/checksum.ts';
import type { App } from '../app.ts';

// A link holds a word's cells but not the word. Each line here is a checksum of the one, and the other.

const ENTRY = 'words';
const MOST_KEPT = 100;

/** The word that was typed to make a mask, if it was typed in this browser. */
export function wordOf(app: App, mask: string): string | undefined {
  const start = lineFor(mask, '');
  return linesOf(app)
    .findLast((line) => line.startsWith(start))
    ?.slice(start.length);
}

export function keepWord(app: App, mask: string, word: string): void {
  app.texts.write(ENTRY, [...linesOf(app), lineFor(mask, word)].slice(-MOST_KEPT).join('\n'));
}

function linesOf(app: App): string[] {
  return app.texts.read(ENTRY, (text) => text.split('\n')) ?? [];
}

function lineFor(mask: string, word: string): string {
  return `${checksum(new TextEncoder().encode(mask))} ${word}`;
}
