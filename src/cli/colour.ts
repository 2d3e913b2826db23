import { styleText } from 'node:util';
import type { RulesId } from '../core/rules/table.ts';
import {
  KEYS_GOAL,
  KEYS_START,
  MINOTAUR,
  MINOTAUR_ON_GOAL,
  signOfPiece,
} from '../formats/puzzle-signs.ts';
import { LETTERS } from '../core/rules/keys.ts';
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

const PAIR_INKS = ['yellow', 'blueBright', 'green', 'magenta', 'cyan', 'redBright'] as const;

const PUZZLE_INKS: Partial<Record<RulesId, readonly [sign: string, format: Format][]>> = {
  keys: [
    [KEYS_START, ['bold', 'yellow']],
    [KEYS_GOAL, ['bold', 'green']],
    ...Array.from(LETTERS).flatMap((_, pair): [string, Format][] => {
      const colour = PAIR_INKS[pair % PAIR_INKS.length];
      return [
        [signOfPiece({ kind: 'key', pair }), ['bold', colour]],
        [signOfPiece({ kind: 'door', pair }), ['inverse', colour]],
      ];
    }),
  ],
  minotaur: [MINOTAUR, MINOTAUR_ON_GOAL].map((sign) => [sign, ['bold', 'inverse', 'magenta']]),
};

/** Styles text for standard output: not in a pipe, and not under NO_COLOR. */
export function styled({ stdout, env }: Io, format: Format, text: string): string {
  const wanted = stdout.isTTY && !env.NO_COLOR && env.TERM !== 'dumb';
  return wanted ? styleText(format, text, { validateStream: false }) : text;
}

/** Colours the signs in the text of a maze. */
export function painter(io: Io, style: TextStyle, rules?: RulesId): (text: string) => string {
  const inks = new Map(INKS.map(([tile, format]) => [signOf(style, tile), format]));
  for (const [sign, format] of (rules && PUZZLE_INKS[rules]) ?? []) inks.set(sign, format);
  const runs = new RegExp(`([${[...inks.keys()].join('')}])(?: ?\\1)*`, 'g');
  return (text) => text.replace(runs, (run, sign: string) => styled(io, inks.get(sign)!, run));
}
