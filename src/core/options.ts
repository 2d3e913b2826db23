import { InputError, quote } from './errors.ts';
import { LONGEST_SIDE } from './grid/layout.ts';

interface Described {
  readonly title: string;
  /** One line, for menus and `--help`. */
  readonly summary: string;
}

export interface NumberOption extends Described {
  readonly least: number;
  readonly most: number;
  readonly initial: number;
}

export interface ChoiceOption<Choice extends string = string> extends Described {
  readonly choices: readonly Choice[];
  readonly initial: Choice;
}

/** A setting of a recipe. Menus, `--help` and validation are all made from these. */
export type Option = NumberOption | ChoiceOption;
export type Options = Readonly<Record<string, Option>>;

export type ValueOf<Setting> = Setting extends ChoiceOption<infer Choice> ? Choice : number;
export type Values<Settings> = { readonly [Name in keyof Settings]: ValueOf<Settings[Name]> };

export function percent(title: string, summary: string, initial = 0): NumberOption {
  return { title, summary, least: 0, most: 100, initial };
}

/** A length in cells. */
export function span(title: string, summary: string, least: number, initial: number): NumberOption {
  return { title, summary, least, most: LONGEST_SIDE, initial };
}

/** The first choice is the default. */
export function choice<const Choice extends string>(
  title: string,
  summary: string,
  choices: readonly Choice[],
): ChoiceOption<Choice> {
  return { title, summary, choices, initial: choices[0] };
}

export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}

/** The values an option takes, in words. */
export function allowed(option: Option): string {
  return 'choices' in option
    ? `one of ${option.choices.join(', ')}`
    : `a whole number from ${option.least} to ${option.most}`;
}

/** Reads a value as people type it: in any letter case, with stray spaces or a percent sign. */
export function readOption<Setting extends Option>(
  name: string,
  option: Setting,
  typed: string | number | undefined,
): ValueOf<Setting> {
  const text = String(typed ?? '')
    .normalize('NFKC')
    .trim();
  const value = text === '' ? option.initial : interpret(option, text);
  if (value === undefined) {
    throw new InputError(`${name} must be ${allowed(option)}, not ${quote(text)}`);
  }
  return value as ValueOf<Setting>;
}

export function readOptions<Settings extends Options>(
  options: Settings,
  input: Readonly<Record<string, string | number | undefined>>,
): Values<Settings> {
  return Object.fromEntries(
    Object.entries(options).map(([name, option]) => [name, readOption(name, option, input[name])]),
  ) as Values<Settings>;
}

function interpret(option: Option, text: string): string | number | undefined {
  if ('choices' in option) return option.choices.find((id) => spelling(id) === spelling(text));
  const value = Number(/^(\d+)(?:[.,]0)?\s*%?$/.exec(text)?.[1]);
  return value >= option.least && value <= option.most ? value : undefined;
}

/** "Hunt and Kill", "hunt_and_kill" and "A*" are spellings of ids. */
export function spelling(text: string): string {
  return text
    .toLowerCase()
    .replace('*', 'star')
    .replace(/[\s_\p{Pd}]/gu, '');
}
