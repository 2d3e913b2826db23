import { InputError, quote } from '../../../../core/errors.ts';
import { say } from '../../../../messages/phrase.ts';
import { tidySigns } from '../lines.ts';
import { ROLES, type GivenSigns, type Role } from './roles.ts';

const FIRST_CODE = 0xe200;
/** No maze has more kinds of tile. */
export const MOST_SIGNS = 100;
/** Stands for an empty field of a table. Unlike a space, it is never trimmed away. */
export const EMPTY = String.fromCharCode(FIRST_CODE);

/**
 * What the user has said of a text's signs. The readers take a character for a tile, so it also lends
 * a private-use character to each longer sign, such as `-1` or an emoji.
 */
export class Key {
  readonly given: GivenSigns;
  private readonly long = [''];

  constructor(given: GivenSigns = {}) {
    this.given = given;
  }

  shorten(sign: string): string {
    if (sign.length === 1) return sign;
    if (!this.long.includes(sign)) this.long.push(sign);
    if (this.long.length > MOST_SIGNS) throw new InputError(say.reading.noMaze());
    return String.fromCharCode(FIRST_CODE + this.long.indexOf(sign));
  }

  /** A sign as the file has it. */
  spell(sign: string): string {
    return this.long[sign.charCodeAt(0) - FIRST_CODE] ?? sign;
  }

  /** The signs that were given a role, a character each. */
  signsFor(role: Role): string[] {
    const given = this.given[role] ?? [];
    const signs = typeof given === 'string' ? this.split(tidySigns(given)) : given.map(tidySigns);
    return signs.map((sign) => this.shorten(sign));
  }

  /** Every sign that was given. */
  get signs(): string {
    return ROLES.flatMap((role) => this.signsFor(role)).join('');
  }

  /** The roles that were given to some signs. A letter may be given in its other case. */
  rolesAmong(signs: readonly string[]): Map<string, Role> {
    const exact = new Map<string, Role>();
    for (const role of ROLES) {
      for (const sign of this.signsFor(role)) {
        if ((exact.get(sign) ?? role) !== role) {
          throw new InputError(say.signs.twoRoles(quote(this.spell(sign))));
        }
        exact.set(sign, role);
      }
    }
    const roles = new Map<string, Role>();
    for (const sign of signs) {
      const twin = [sign.toUpperCase(), sign.toLowerCase()].find((each) => !signs.includes(each));
      const role = exact.get(sign === EMPTY && !exact.has(sign) ? ' ' : sign) ?? exact.get(twin!);
      if (role) roles.set(sign, role);
    }
    for (const role of ['wall', 'start', 'goal'] as const) {
      const [wanted] = this.signsFor(role);
      if (wanted && ![...roles.values()].includes(role)) {
        throw new InputError(say.signs.absent(quote(this.spell(wanted)), say.signs.roles[role]()));
      }
    }
    return roles;
  }

  private split(typed: string): string[] {
    const listed = typed.split(/[, ]+/).filter(Boolean);
    return listed.some((sign) => this.long.includes(sign)) ? listed : Array.from(typed);
  }
}
