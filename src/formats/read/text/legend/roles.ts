import { InputError, quote } from '../../../../core/errors.ts';
import { say, type Phrase } from '../../../../messages/phrase.ts';

export const ROLES = ['wall', 'floor', 'start', 'goal'] as const;
export type Role = (typeof ROLES)[number];

/** By role: its signs in a row, as in `'#X'`, or listed, which a sign such as `-1` may need. */
export type GivenSigns = { readonly [Name in Role]?: string | readonly string[] };

/** A sign of a text, how often it stands in the maze, and what Clew takes it for. */
export interface SignUse {
  readonly sign: string;
  readonly count: number;
  readonly role: Role;
}

/** Text whose signs are in doubt. Reading it again with `wall`, `floor`, `start` and `goal` settles them. */
export class SignsError extends InputError {
  /** Every sign, with Clew's best guess as its role. */
  readonly signs: readonly SignUse[];

  constructor(phrase: Phrase, signs: readonly SignUse[]) {
    super(phrase);
    this.signs = signs;
  }
}

export function askAbout(cause: Phrase, signs: readonly SignUse[]): SignsError {
  const guesses = signs.map(({ sign, count, role }) =>
    say.signs.guess(quote(sign), count, say.signs.roles[role]()),
  );
  return new SignsError(say.signs.ask(cause, guesses), signs);
}

/** The answer that gives each sign the role that it has here. */
export function givenBy(signs: readonly SignUse[]): Record<Role, string[]> {
  const having = (wanted: Role): string[] =>
    signs.filter(({ role }) => role === wanted).map(({ sign }) => sign);
  return {
    wall: having('wall'),
    floor: having('floor'),
    start: having('start'),
    goal: having('goal'),
  };
}

export function isGiven(given: GivenSigns): boolean {
  return ROLES.some((role) => given[role]?.length);
}
