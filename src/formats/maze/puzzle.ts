import * as v from 'valibot';
import type { Puzzle } from '../../core/maze.ts';
import { idsOf } from '../../core/options.ts';
import { ruleSets, type RulesId } from '../../core/rules/table.ts';
import { count } from '../encoding/versioned.ts';

const KINDS = ['key', 'door', 'minotaur'] as const;
const RADIX = 36;

export const puzzleSchema = v.object({
  rules: v.picklist(idsOf(ruleSets)),
  pieces: v.array(v.object({ kind: v.picklist(KINDS), cell: count, pair: count })),
});

/** The rules, then each piece as the initial of its kind, a digit for its pair, and its cell. */
export function packPuzzle(puzzle: Puzzle | undefined): string {
  const pieces = puzzle?.pieces.map(
    ({ kind, pair, cell }) => kind[0] + pair.toString(RADIX) + cell.toString(RADIX),
  );
  return [puzzle?.rules, ...(pieces ?? [])].join('-');
}

/** Trusts its text: `checkPuzzle` refuses what no puzzle could have. */
export function unpackPuzzle(text = ''): Puzzle | undefined {
  const [rules, ...packed] = text.split('-');
  const pieces = packed.map((piece) => ({
    kind: KINDS.find((kind) => kind[0] === piece[0])!,
    cell: parseInt(piece.slice(2), RADIX),
    pair: parseInt(piece[1], RADIX),
  }));
  return rules ? { rules: rules as RulesId, pieces } : undefined;
}
