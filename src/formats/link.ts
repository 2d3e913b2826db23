import { recipeEntries, recipeNames, type Recipe, type RecipeInput } from '../core/recipe.ts';

/** Names whose values can be bulky. They go in the fragment, which no server sees or limits. */
const BULKY = ['maze', 'ghost'];
const LONGEST_IN_QUERY = 300;
/** Where chat programs end a link: at a dot before a sign or the end, and in a long run of dots. */
const CUTTING_DOT = /\.(?![a-z\d.])|\.(?=\.{9})/gi;

export type LinkParts = Readonly<Record<string, string | undefined>>;

/** The query and fragment that hold a recipe, if there is one, and any further parts. */
export function writeLink(recipe: Recipe | undefined, parts: LinkParts = {}): string {
  const query = new URLSearchParams();
  const fragment = new URLSearchParams();
  for (const [name, value] of [
    ...(recipe ? recipeEntries(recipe) : []),
    ...Object.entries(parts),
  ]) {
    if (value === undefined) continue;
    const bulky = BULKY.includes(name) || (name !== 'seed' && value.length > LONGEST_IN_QUERY);
    (bulky ? fragment : query).set(name, value);
  }
  return `?${query}#${fragment}`.replace(/^\?(?=#)|#$/g, '').replace(CUTTING_DOT, '%2E');
}

/** Every part of a link, from its query and fragment alike, by lower-case name. */
export function readLink({ search, hash }: Pick<URL, 'search' | 'hash'>): LinkParts {
  // A link copied out of HTML source keeps its escaped ampersands.
  const text = `${search}&${hash.slice(1)}`.replaceAll('&amp;', '&');
  const entries = [...new URLSearchParams(text)].filter(([, value]) => value.trim() !== '');
  return Object.fromEntries(entries.map(([name, value]) => [name.trim().toLowerCase(), value]));
}

/** The parts of a link that `writeLink` wrote. */
export function partsOf(link: string): LinkParts {
  return readLink({ search: link.replace('#', '&'), hash: '' });
}

/** The parts of a link that belong to a recipe. */
export function recipePart(parts: LinkParts): RecipeInput {
  return Object.fromEntries(
    recipeNames.filter((name) => name in parts).map((name) => [name, parts[name]]),
  );
}
