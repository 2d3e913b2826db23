import type { Words, Value } from '../../messages/words.ts';
import type { Mark } from './board.ts';

type Scripts = Words['building'] &
  Words['searching'] &
  Words['stateSearches'] &
  Words['costSearches'] &
  Words['answerScripts'];

export type ScriptId = keyof Scripts;
export type LineName<Id extends ScriptId> = keyof Scripts[Id]['lines'] & string;

/** A script as a student reads it, in one language. */
export interface Wording {
  readonly title: string;
  /** The name of its stack, queue, heap or bag, and what the value of an entry means. */
  readonly list?: string;
  readonly entry?: (value: number) => string;
  /** What marks mean here, where their usual names do not fit. */
  readonly legend?: { readonly [Name in keyof typeof Mark]?: string };
  readonly lines: Readonly<Record<string, LineWording>>;
}

interface LineWording {
  readonly code: string;
  /** One plain sentence on a step. */
  readonly says?: (cell: string, value: Value) => string;
}

export function wordingOf(words: Words, { id }: { id: ScriptId }): Wording {
  const sections: readonly Partial<Record<ScriptId, Wording>>[] = [
    words.building,
    words.searching,
    words.stateSearches,
    words.costSearches,
    words.answerScripts,
  ];
  return sections.find((section) => id in section)![id]!;
}
