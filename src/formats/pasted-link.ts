import { partsOf, type LinkParts } from './link.ts';

const LONGEST_TEXT = 100_000;
const NAMING = ['seed', 'maze', 'kept', 'journey', 'daily', 'puzzle', 'lesson', 'level'];
/** The query and fragment of an address, or those alone. */
const LINK = /(?:https?:\/\/[^\s?#]*|^|\s)([?#][a-z]+=[^\s<>"]*)/im;

/** The parts of a Clew link that stands alone or in a message, and not as the caption of a drawing. */
export function linkIn(text: string): LinkParts | undefined {
  if (text.length > LONGEST_TEXT) return undefined;
  // Mail programs wrap long links.
  const joined = text.replace(/(?<=[\w.%-]{20})\r?\n(?=[\w.%-]+$)/gm, '');
  const link = LINK.exec(joined)?.[1].replace(/[.,;!)\]]+$/, '');
  const parts = link ? partsOf(link) : {};
  const rows = joined
    .split('\n')
    .filter((line) => /^[^\p{L}]*[#*+|01─-◿].*\S/u.test(line) && !/\p{L}{3}/u.test(line));
  return rows.length < 2 && NAMING.some((name) => name in parts) ? parts : undefined;
}
