import { quote } from '../../../../core/errors.ts';
import { say, type Phrase } from '../../../../messages/phrase.ts';
import { meaningOf } from '../stand-ins.ts';
import { lineOf, type Census, type Tally } from './census.ts';
import type { Key } from './key.ts';
import { askAbout, type Role, type SignUse } from './roles.ts';

/** The roles of a drawing's signs, as they are settled one after another. */
export class Legend {
  readonly census: Census;
  readonly notes: Phrase[] = [];
  /** True where the user has said what the walls are, so that no other sign need be suspected. */
  readonly knowsWalls: boolean;
  private readonly key: Key;
  private readonly roles: Map<string, Role>;
  private firstDoubt?: Phrase;

  constructor(census: Census, key: Key) {
    this.census = census;
    this.key = key;
    this.roles = key.rolesAmong(census.tallies.map(({ sign }) => sign));
    this.knowsWalls = this.having('wall').length > 0;
  }

  /** The signs that have no role yet. The pieces of a puzzle need none. */
  get open(): Tally[] {
    return this.census.tallies.filter(({ sign }) => !this.roles.has(sign) && !meaningOf(sign));
  }

  having(role: Role): Tally[] {
    return this.census.tallies.filter(({ sign }) => this.roles.get(sign) === role);
  }

  signsFor(role: Role): string {
    return this.having(role)
      .map(({ sign }) => sign)
      .join('');
  }

  assign(role: Role, tallies: readonly Tally[]): void {
    for (const { sign } of tallies) this.roles.set(sign, role);
  }

  quote({ sign }: Tally): string {
    return quote(this.key.spell(sign));
  }

  /** Makes the roles a guess, for a cause that may lie at some tile. */
  doubt(cause: Phrase, tile?: number): void {
    const { census } = this;
    this.firstDoubt ??=
      tile === undefined ? cause : say.reading.atLine(lineOf(census, tile).number, cause);
  }

  /**
   * Every sign with its role, the commonest first.
   * @throws SignsError where any of them is in doubt.
   */
  close(): SignUse[] {
    const signs = this.census.tallies
      .filter(({ sign }) => this.roles.has(sign))
      .map(({ sign, count }) => ({
        sign: this.key.spell(sign),
        count,
        role: this.roles.get(sign)!,
      }))
      .sort((one, other) => other.count - one.count);
    if (this.firstDoubt) throw askAbout(this.firstDoubt, signs);
    return signs;
  }
}
