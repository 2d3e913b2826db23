import { InputError } from '../../../../core/errors.ts';
import { LONGEST_SIDE } from '../../../../core/grid/layout.ts';
import { say } from '../../../../messages/phrase.ts';
import type { TextLine } from '../lines.ts';

/** Refuses Advent of Code's maze of portals, which runs from AA to ZZ: as plain walls it is another maze. */
export function refusePortals(lines: readonly TextLine[]): undefined {
  if (!lines.some(({ text }) => text.includes('Z'))) return;
  const rows = lines
    .map(({ text }) => text)
    .filter((text) => text.length < LONGEST_SIDE && /^[ #.A-Z]+$/.test(text));
  const hasLabel = (letter: string): boolean =>
    rows.some((text, y) => {
      const x = text.indexOf(letter);
      const isDown =
        rows[y + 1]?.[x] === letter && [rows[y - 1]?.[x], rows[y + 2]?.[x]].includes('.');
      return (
        x >= 0 &&
        (isDown || text.includes(`${letter}${letter}.`) || text.includes(`.${letter}${letter}`))
      );
    });
  if (hasLabel('Z') && hasLabel('A')) throw new InputError(say.signs.portals());
}
