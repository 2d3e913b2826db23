import { quote } from '../core/errors.ts';
import {
  givenBy,
  ROLES,
  type GivenSigns,
  type SignUse,
} from '../formats/read/text/legend/roles.ts';
import { grouped } from '../messages/numbers.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Arguments, Flags } from './flags.ts';

export const signFlags: Flags = Object.fromEntries(
  ROLES.map((role) => [
    role,
    { value: role === 'start' ? 'SIGN' : 'SIGNS', summary: say.signFlags[role]() },
  ]),
);

export function signsIn({ values }: Arguments): GivenSigns {
  return Object.fromEntries(ROLES.map((role) => [role, values[role]]));
}

/** Asks what the signs mean, with Clew's guess as flags to paste. */
export function askWithFlags(cause: Phrase, signs: readonly SignUse[]): Phrase {
  const guess = givenBy(signs);
  const flags = ROLES.flatMap((role) => {
    const listed = guess[role].filter(Boolean);
    const typed = listed.join(listed.some((sign) => Array.from(sign).length > 1) ? ',' : '');
    const space = typed.startsWith('--') ? '=' : ' ';
    return typed ? `--${role}${space}'${typed.replaceAll("'", "'\\''")}'` : [];
  });
  const counts = signs.map(({ sign, count }) => say.signFlags.counted(quote(sign), grouped(count)));
  return say.signFlags.ask(cause, counts, flags.join(' '));
}
