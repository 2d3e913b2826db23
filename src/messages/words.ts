import type * as book from './en/book.ts';
import type * as command from './en/command.ts';
import type * as editorDesk from './en/editor-desk.ts';
import type * as english from './en/index.ts';
import type * as lessons from './en/lessons.ts';
import type * as library from './en/library.ts';
import type * as pictureDesk from './en/picture-desk.ts';
import type * as printDesk from './en/print-desk.ts';

/** All that the page and the library say, in one language. English sets the pattern. */
export type Words = typeof english;

/** The pseudocode, its sentences and the ready lessons, which load when Learn first opens. */
export type LessonWords = typeof lessons;

/** What the page says of files and pictures, which loads when one is first opened. */
export type PictureWords = typeof pictureDesk;

/** The editor's tools and keys, which load when Make opens. */
export type EditorWords = typeof editorDesk;

/** What a book says, and what is said of one or of a page size. */
export type BookWords = typeof book;

/** Those and the Worksheet section's own, which load when it first opens. */
export type PrintWords = typeof printDesk;

/** What only the command says. */
export type CommandWords = typeof command;

/** What only the library says. */
export type LibraryWords = typeof library;

export type Catalogue = Words & CommandWords;

/** What stands in a message as it is. */
export type Value = string | number;
