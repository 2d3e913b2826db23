import { styleText } from 'node:util';
import { signOf, type TextStyle } from '../formats/write/text.ts';
import { Tile } from '../formats/write/tile-rows.ts';
import type { Io } from './io.ts';

type Format = Parameters<typeof styleText>[0];

const INKS: readonly [tile: number, format: Format][] = [
  [Tile.Seen, 'blue'],
  [Tile.Frontier, 'yellow'],
  [Tile.Thread, ['bold', 'red']],
  [Tile.Start, ['bold', 'yellow']],
  [Tile.Goal, ['bold', 'green']],
];

/** Styles text for standard output: not in a pipe, and not under NO_COLOR. */
export function styled({ stdout, env }: Io, format: Format, text: string): string {
  const wanted = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
  return wanted ? styleText(format, text, { validateStream: false }) : text;
}

/** Colours the signs in the text of a maze. */
export function painter(io: Io, style: TextStyle): (text: string) => string {
  const inks = new Map(INKS.map(([tile, format]) => [signOf(style, tile), format]));
  const runs = new RegExp(`([${[...inks.keys()].join('')}])(?: ?\\1)*`, 'g');
  return (text) => text.replace(runs, (run, sign: string) => styled(io, inks.get(sign)!, run));
}
