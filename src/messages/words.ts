import type * as first from './en/first.ts';
import type * as english from './en/index.ts';

/** All that Clew says, in one language. English sets the pattern. */
export type Words = typeof english;

/** The part of them that the page needs to show a maze and have it played. */
export type FirstWords = typeof first;

/** What stands in a message as it is. */
export type Value = string | number;
