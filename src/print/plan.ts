import { greatest } from '../core/collections/extremes.ts';
import { shortestWin } from '../core/distances.ts';
import type { RecipeInput } from '../core/recipe.ts';
import { unlessRefused } from '../formats/refusals.ts';
import { PAGE_MARGIN, sizeOf } from '../formats/write/picture/paper.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Words } from '../messages/words.ts';
import { FEWEST_PAGES, frameOf, GUTTERS, innerMargin, pagesFor, type Page } from './binding.ts';
import { codeSide, LONGEST_LINK, scannable } from './code.ts';
import { fitPages, mazeSlot, PER_PAGE, type Room } from './fitting.ts';
import { kindsOf, type Mix } from './mix.ts';
import { optionsFor, readSettings } from './options.ts';
import type { WorksheetOptions, WorksheetSettings } from './options.ts';
import { followedBy, seriesFrom, type GivenMaze, type Exercise, type Series } from './series.ts';

/** A recipe for a series, given mazes to follow it, or both. */
export interface WorksheetSource {
  readonly recipe?: RecipeInput;
  readonly mix?: Mix;
  readonly given?: readonly GivenMaze[];
}

/** A worksheet or book that is checked and paged, but not drawn. */
export interface Worksheet extends Room {
  readonly words: Words;
  readonly title: string;
  readonly paper: WorksheetSettings['paper'];
  /** The margin at the spine. */
  readonly inner: number;
  readonly series: Series;
  readonly pages: readonly Page[];
  /** How many mazes share a page that is not one of answers. */
  readonly perPage: number;
  /** Where the mazes get QR codes: the address that they open. */
  readonly site?: string;
  /** What cannot be solved, what was left out and why, or what a printer may object to, in lines fit to show. */
  readonly notes: readonly Phrase[];
}

const USUAL_CODE_SIDE = 46;
const BOOK_ANSWERS_A_PAGE = 4;

/**
 * Checks and pages a worksheet or book. It is quick, as mazes are made when their page is drawn.
 * @throws InputError for a bad option, or mazes too dense for their part of the page.
 */
export function planWorksheet(
  words: Words,
  { recipe, mix, given = [] }: WorksheetSource,
  options: WorksheetOptions = {},
): Worksheet {
  const settings = readSettings(recipe ? options : { ...options, count: 0 }, given.length);
  const { book, paper } = settings;
  const count = settings.count + given.length;
  const enough = PER_PAGE.find((perPage) => perPage >= count) ?? Infinity;
  const mazes = settings.perPage ?? Math.min(enough, Number(optionsFor(options).perPage.initial));
  const answers = book ? Math.min(enough, Math.max(mazes, BOOK_ANSWERS_A_PAGE)) : enough;

  const kinds = recipe && settings.count > 0 ? kindsOf(recipe, mix) : undefined;
  const series = followedBy(kinds && seriesFrom(kinds, settings, aspectOf(settings, mazes)), given);
  const { notes, ...codes } = planCodes(series.samples, settings);

  const bind = (inner: number): Worksheet => {
    const room = { ...codes, settings, frame: frameOf(paper, inner, 0) };
    const perPage = fitPages(room, series.samples, { mazes, answers });
    const pages = pagesFor(settings, count, perPage);
    return {
      ...room,
      words,
      title: settings.title || words.worksheet.title(count),
      paper,
      inner,
      series,
      pages,
      perPage: perPage.mazes,
      notes: [...notes, ...(kinds?.notes ?? []), ...(book ? notesOnLength(pages.length) : [])],
    };
  };
  const worksheet = book ? withFittingGutter(bind) : bind(PAGE_MARGIN);
  return { ...worksheet, notes: [...unsolvable(given, settings.count + 1), ...worksheet.notes] };
}

/** A wider gutter can cost pages, and more pages call for a wider gutter. */
function withFittingGutter(bind: (inner: number) => Worksheet): Worksheet {
  for (const gutter of GUTTERS.slice(0, -1)) {
    const bound = bind(innerMargin(gutter));
    if (bound.pages.length <= gutter.pages) return bound;
  }
  return bind(innerMargin(GUTTERS.at(-1)!));
}

/** The proportion in which mazes fill their part of the page, whatever the gutter turns out to be. */
function aspectOf(settings: WorksheetSettings, perPage: number): number {
  const frame = frameOf(settings.paper, innerMargin(GUTTERS[0]), 0);
  const { width, height } = sizeOf(mazeSlot({ settings, frame, codeSide: 0 }, perPage));
  if (settings.book) return width / height;
  const upright = settings.paper.width <= settings.paper.height;
  return (perPage === 1 || perPage === 4) === upright ? 3 / 4 : 4 / 3;
}

function unsolvable(given: readonly GivenMaze[], firstNumber: number): Phrase[] {
  return given.flatMap(({ maze }, at) =>
    unlessRefused(() => shortestWin(maze)) === null
      ? [say.worksheet.unsolvable(firstNumber + at)]
      : [],
  );
}

function notesOnLength(pages: number): Phrase[] {
  const most = GUTTERS.at(-1)!.pages;
  if (pages < FEWEST_PAGES) return [say.book.fewPages(pages, FEWEST_PAGES)];
  return pages > most ? [say.book.manyPages(pages, most)] : [];
}

function planCodes(
  samples: readonly Exercise[],
  { site, codes }: WorksheetSettings,
): Pick<Worksheet, 'site' | 'codeSide' | 'notes'> {
  const none = (...notes: Phrase[]): ReturnType<typeof planCodes> => ({ codeSide: 0, notes });
  if (!codes) return none();
  if (!site) return none(say.worksheet.noSite());
  const links = samples.flatMap(({ link }) => scannable(site, link) ?? []);
  const notes = [
    ...(samples.some(({ link }) => !link) ? [say.worksheet.noLink()] : []),
    ...(samples.some(({ link }) => link && !scannable(site, link))
      ? [say.worksheet.longLink(LONGEST_LINK)]
      : []),
  ];
  if (links.length === 0) return none(...notes);
  const longest = greatest(links, ({ length }) => length)!;
  return { site, codeSide: Math.max(USUAL_CODE_SIDE, codeSide(longest)), notes };
}
