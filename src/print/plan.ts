import type { Layout } from '../core/grid/layout.ts';
import { layOut } from '../core/grid/grid.ts';
import type { Maze } from '../core/maze.ts';
import type { Recipe } from '../core/recipe.ts';
import { checkDensity, corridorOf } from '../formats/write/picture/density.ts';
import {
  MILLIMETRE,
  NARROWEST_CORRIDOR,
  papers,
  type Size,
} from '../formats/write/picture/paper.ts';
import { say, type Phrase } from '../messages/phrase.ts';
import type { Words } from '../messages/words.ts';
import { codeSide, LONGEST_LINK } from './code.ts';
import { arrange, slotsOn } from './layout.ts';
import {
  readSettings,
  worksheetOptions,
  type WorksheetSettings,
  type WorksheetOptions,
} from './options.ts';
import { seriesFrom, seriesOfOne, type Puzzle, type Series } from './puzzles.ts';

/** Plain data for a series that follows a recipe, or one given maze. */
export type WorksheetSource =
  | { readonly recipe: Recipe }
  | {
      readonly maze: Maze;
      /** The query and fragment that open the maze, where it has no recipe. */
      readonly link?: string;
    };

export interface Page {
  readonly answers: boolean;
  /** The index of its first maze. */
  readonly first: number;
  readonly perPage: number;
}

/** A worksheet that is checked and paged, but not drawn. */
export interface Worksheet {
  readonly words: Words;
  readonly title: string;
  readonly paper: Size;
  readonly series: Series;
  readonly pages: readonly Page[];
  /** Where the mazes get QR codes: the address that they open, and their side in points. */
  readonly codes?: { readonly site: string; readonly side: number };
  /** What was left out and why, in lines fit to show. */
  readonly notes: readonly Phrase[];
}

/** A pencil needs more room than an eye that follows an answer. */
const PENCIL_CORRIDOR = 1.5 * MILLIMETRE;
const PER_PAGE = worksheetOptions.perPage.choices.map(Number);
const USUAL_CODE_SIDE = 46;

/**
 * Checks and pages a worksheet. It is quick, as mazes are made when their page is drawn.
 * @throws InputError for a bad option, or mazes too dense for their part of the page.
 */
export function planWorksheet(
  words: Words,
  source: WorksheetSource,
  options: WorksheetOptions = {},
): Worksheet {
  const settings = readSettings(options);
  const count = 'maze' in source ? 1 : settings.count;
  const enough = PER_PAGE.find((perPage) => perPage >= count) ?? Infinity;
  const wanted = settings.perPage ?? Math.min(enough, Number(worksheetOptions.perPage.initial));
  const series =
    'maze' in source
      ? seriesOfOne(source.maze, source.link)
      : seriesFrom(source.recipe, settings, wanted === 1 || wanted === 4);
  const { samples } = series;
  const paper = papers[settings.paper];
  const { codes, notes } = planCodes(samples, settings);

  const fits = (layout: Layout, perPage: number, answers: boolean): boolean => {
    const [slot] = slotsOn(paper, perPage);
    const { scale } = arrange(layout, slot, answers ? 0 : (codes?.side ?? 0)).maze;
    return scale * corridorOf(layout) >= (answers ? NARROWEST_CORRIDOR : PENCIL_CORRIDOR);
  };
  const mostPerPage = (limit: number, answers: boolean): number | undefined =>
    PER_PAGE.findLast(
      (most) => most <= limit && samples.every(({ plan }) => fits(layOut(plan), most, answers)),
    );
  const roomy = mostPerPage(wanted, false);
  const perPage = settings.perPage ?? roomy ?? 1;
  for (const { plan } of samples.toReversed()) {
    const medium = say.worksheet.perPage(perPage, say.papers[settings.paper]());
    const otherwise = roomy ? say.worksheet.fewerAPage(roomy) : undefined;
    checkDensity(plan, (layout) => fits(layout, perPage, false), medium, otherwise);
  }

  const pagesOf = (most: number, answers: boolean): Page[] =>
    Array.from({ length: Math.ceil(count / most) }, (_, page) => ({
      answers,
      first: page * most,
      perPage: most,
    }));
  const keys = settings.answers ? pagesOf(mostPerPage(enough, true) ?? perPage, true) : [];
  const title = settings.title || words.worksheet.title(count);
  return {
    words,
    title,
    paper,
    series,
    pages: [...pagesOf(perPage, false), ...keys],
    codes,
    notes,
  };
}

function planCodes(
  samples: readonly Puzzle[],
  { site }: WorksheetSettings,
): Pick<Worksheet, 'codes' | 'notes'> {
  if (!site) return { notes: [say.worksheet.noSite()] };
  if (samples.some(({ link }) => !link)) return { notes: [say.worksheet.noLink()] };
  const links = samples.map(({ link }) => site + link);
  if (links.some((link) => link.length > LONGEST_LINK)) {
    return { notes: [say.worksheet.longLink(LONGEST_LINK)] };
  }
  return { codes: { site, side: Math.max(USUAL_CODE_SIDE, ...links.map(codeSide)) }, notes: [] };
}
