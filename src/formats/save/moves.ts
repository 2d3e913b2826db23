import { deflateSync } from 'fflate';
import { InputError } from '../../core/errors.ts';
import type { Move } from '../../game/run.ts';
import { grouped } from '../../messages/numbers.ts';
import { say, type Phrase } from '../../messages/phrase.ts';
import { fromBase64Url, toBase64Url } from '../encoding/base64.ts';
import { signed } from '../encoding/checksum.ts';
import { inflateExactly } from '../encoding/inflate.ts';

// A byte below PAUSE is a move: its slot + SLOTS × the ticks since the last move.
// From PAUSE up it is a wait of WAITS ticks, doubled for each step above PAUSE.
const SLOTS = 6;
const WAITS = 40;
const PAUSE = SLOTS * WAITS;
/** Long waits take several bytes, but a run that averages this many lasts for days. */
const MOST_BYTES_A_MOVE = 8;

const FIELDS = /^(([1-9]\d{0,14})\.(\d{1,15})\.(\d{1,15})\.([\w-]+))\.\w+$/;

/** What the moves are, for messages, and how many there may be. */
export interface MoveList {
  readonly name: Phrase;
  readonly most: number;
}

/**
 * Moves as text that stands in a link unescaped. Times are rounded up to a `tick` of so many
 * milliseconds, but for the last, which is kept to the millisecond.
 */
export function packMoves(moves: readonly Move[], tick: number, list: MoveList): string {
  if (moves.length > list.most) throw tooLong(list);
  const bytes: number[] = [];
  let [end, now] = [0, 0];
  for (const { slot, time } of moves) {
    end = Math.max(end, Math.round(time));
    let wait = Math.ceil(end / tick) - now;
    now += wait;
    for (let byte = 255; wait >= WAITS;) {
      if (pauseOf(byte) > wait) byte--;
      else {
        wait -= pauseOf(byte);
        bytes.push(byte);
      }
    }
    bytes.push(slot + SLOTS * wait);
  }
  if (bytes.length > list.most * MOST_BYTES_A_MOVE) throw tooLong(list);
  const data = toBase64Url(deflateSync(Uint8Array.from(bytes)));
  return signed([tick, end, bytes.length, data].join('.'));
}

/** @throws InputError where the text was cut off or altered, or holds too much. */
export function unpackMoves(text: string, list: MoveList): Move[] {
  const [, body, tick, end, length, data] = FIELDS.exec(text) ?? [];
  if (!body || signed(body) !== text) {
    throw new InputError(say.stored.cutOff(list.name));
  }
  if (Number(length) > list.most * MOST_BYTES_A_MOVE) throw tooLong(list);
  const moves: Move[] = [];
  let now = 0;
  for (const byte of inflateExactly(fromBase64Url(data), Number(length), list.name)) {
    now += byte < PAUSE ? Math.floor(byte / SLOTS) : pauseOf(byte);
    if (byte >= PAUSE) continue;
    if (moves.length === list.most) throw tooLong(list);
    moves.push({ slot: byte % SLOTS, time: Math.min(now * Number(tick), Number(end)) });
  }
  return moves;
}

function pauseOf(byte: number): number {
  return WAITS << (byte - PAUSE);
}

function tooLong({ name, most }: MoveList): InputError {
  return new InputError(say.stored.tooManyMoves(name, grouped(most)));
}
