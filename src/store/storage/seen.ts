// Help on a maze without a move gets no record, only a checksum of its key in one list.
import { checksum } from '../../formats/encoding/checksum.ts';
import type { App } from '../app.ts';
import { announce } from './news.ts';

const SEEN = 'seen';
const LINE_LENGTH = 8;
const MOST_SEEN = 30_000;

export function noteSeen(app: App, key: string): void {
  app.texts.write(SEEN, (listOf(app) + lineFor(key)).slice(-MOST_SEEN * LINE_LENGTH));
  announce(app, { of: 'record', key, record: { helped: true } });
}

export function wasSeen(app: App, key: string): boolean {
  return listOf(app).includes(lineFor(key));
}

function listOf(app: App): string {
  return app.texts.read(SEEN, String) ?? '';
}

function lineFor(key: string): string {
  return `${checksum(new TextEncoder().encode(key))}\n`.padStart(LINE_LENGTH);
}
