import { InputError } from '../core/errors.ts';
import { library, ownAlgorithm } from '../messages/en/library.ts';
import { recipe, search } from '../messages/en/problems.ts';
import { puzzles, underRules } from '../messages/en/puzzle-problems.ts';
import { ruleNames } from '../messages/en/rule-names.ts';
import { places, terrain } from '../messages/en/terrain-options.ts';
import { inWords, type Phrase } from '../messages/phrase.ts';

/** All that `generate` and `solve` can say, so that their bundle is small. english.ts adds the rest. */
export const words = {
  library,
  ownAlgorithm,
  places,
  puzzles,
  recipe,
  ruleNames,
  search,
  terrain,
  underRules,
  lacking: String,
};

export function inEnglish(phrase: Phrase): string {
  return inWords(words, phrase);
}

InputError.describe = inEnglish;
