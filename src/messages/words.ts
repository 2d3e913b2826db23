import type * as command from './en/command.ts';
import type * as english from './en/index.ts';

/** All that the page and the library say, in one language. English sets the pattern. */
export type Words = typeof english;

/** What only the command says. */
export type CommandWords = typeof command;

export type Catalogue = Words & CommandWords;

/** What stands in a message as it is. */
export type Value = string | number;
