import type { Words } from './words.ts';

/** A message in no language yet: its code in the catalogue, and its values. Plain data. */
export interface Phrase {
  readonly code: string;
  readonly values: readonly unknown[];
}

/** Wherever a message takes text, its phrase takes another phrase too. */
type Given<Value> = Value extends readonly (infer Item)[]
  ? readonly Given<Item>[]
  : string extends Value
    ? Value | Phrase
    : Value;

type Sayings<Entry> = Entry extends (...values: infer Values) => string
  ? (...values: { [At in keyof Values]: Given<Values[At]> }) => Phrase
  : Entry extends string
    ? () => Phrase
    : { readonly [Name in keyof Entry]: Sayings<Entry[Name]> };

function sayings(path: readonly string[]): unknown {
  const phrase = (...values: unknown[]): Phrase => ({ code: path.join('.'), values });
  return new Proxy(phrase, { get: (_, name: string) => sayings([...path, name]) });
}

/** Makes phrases, checked against the catalogue without loading it: `say.recipe.emptySeed()`. */
export const say = sayings([]) as Sayings<Words>;

export function isPhrase(value: unknown): value is Phrase {
  return typeof value === 'object' && value !== null && 'code' in value && 'values' in value;
}

/** A part of the catalogue, which says what stands in for a message that it lacks. */
export interface SomeWords {
  lacking(code: string): string;
}

/** A phrase in the language of some words. */
export function inWords(words: Words | SomeWords, { code, values }: Phrase): string {
  const entry = code
    .split('.')
    .reduce<unknown>((part, name) => part && Reflect.get(part, name), words);
  const spelt = (value: unknown): unknown => {
    if (Array.isArray(value)) return value.map(spelt);
    return isPhrase(value) ? inWords(words, value) : value;
  };
  return typeof entry === 'function'
    ? entry(...values.map(spelt))
    : ((entry as string | undefined) ?? (words as SomeWords).lacking(code));
}
