import { say } from '../messages/phrase.ts';
import { InputError, quote } from './errors.ts';
import { LONGEST_SIDE } from './grid/layout.ts';

export interface NumberOption {
  readonly least: number;
  readonly most: number;
  readonly initial: number;
}

export interface ChoiceOption<Choice extends string = string> {
  readonly choices: readonly Choice[];
  readonly initial: Choice;
}

/** A setting of a recipe. Menus, `--help` and validation are all made from these. */
export type Option = NumberOption | ChoiceOption;
export type Options = Readonly<Record<string, Option>>;

export type ValueOf<Setting> = Setting extends ChoiceOption<infer Choice> ? Choice : number;
export type Values<Settings> = { readonly [Name in keyof Settings]: ValueOf<Settings[Name]> };

export function percent(initial = 0): NumberOption {
  return { least: 0, most: 100, initial };
}

/** A length in cells. */
export function span(least: number, initial: number): NumberOption {
  return { least, most: LONGEST_SIDE, initial };
}

/** The first choice is the default. */
export function choice<const Choice extends string>(
  choices: readonly Choice[],
): ChoiceOption<Choice> {
  return { choices, initial: choices[0] };
}

export function idsOf<Id extends string>(table: Readonly<Record<Id, unknown>>): Id[] {
  return Object.keys(table) as Id[];
}

/** Reads a value as people type it: in any letter case, with stray spaces or a percent sign. */
export function readOption<Setting extends Option>(
  name: string,
  option: Setting,
  typed: string | number | undefined,
): ValueOf<Setting> {
  // Ids that are spelt right skip the tidying, which takes longer than a short search.
  if ('choices' in option && option.choices.includes((typed ??= option.initial) as string)) {
    return typed as ValueOf<Setting>;
  }
  const text = String(typed ?? '')
    .normalize('NFKC')
    .trim();
  const value = text === '' ? option.initial : interpret(option, text);
  if (value !== undefined) return value as ValueOf<Setting>;
  throw new InputError(
    'choices' in option
      ? say.recipe.badChoice(name, option.choices, quote(text))
      : say.recipe.badNumber(name, option.least, option.most, quote(text)),
  );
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
