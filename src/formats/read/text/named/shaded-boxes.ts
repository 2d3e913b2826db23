import { SHADE } from '../../../puzzle-signs.ts';
import type { Reading } from '../../ends.ts';
import { dedent } from '../block.ts';
import type { Key } from '../legend/key.ts';
import { rewrite, type TextLine } from '../lines.ts';
import { thinned } from '../signs.ts';
import { readSigns } from '../tile-text.ts';

const EDGE = new RegExp(`^\\s*[${SHADE}\\u2500-\\u257f]`);
const LINE = /[\u2500-\u257f]/;
/** A cell and its wall take four characters and two lines. */
const [ACROSS, DOWN] = [4, 2];

/** Reads Clew's box drawing of a maze of tiles, in which each tile is a cell and the walls are shaded. */
export function readShadedBoxes(lines: readonly TextLine[], key: Key): Reading | undefined {
  if (
    !lines.some(({ text }) => text.includes(SHADE.repeat(3))) ||
    !lines.some(({ text }) => LINE.test(text))
  )
    return undefined;
  const drawn = dedent(lines.filter(({ text }) => EDGE.test(text)));
  const isRuled = ({ text }: TextLine, y: number): boolean =>
    text.trimEnd().length % ACROSS === 1 &&
    (y % DOWN === 0 || !LINE.test(thinned(text.slice(2), ACROSS)));
  if (drawn.length % DOWN === 0 || !drawn.every(isRuled)) return undefined;
  const cells = drawn.filter((_, y) => y % DOWN === 1);
  const rows = rewrite(cells, (text) =>
    thinned(text.trimEnd().slice(2), ACROSS).replaceAll(' ', '.'),
  );
  return readSigns(rows, key, { meanings: { wall: SHADE } });
}
