import { InputError, quote } from '../core/errors.ts';
import { choice, readOption, type NumberOption } from '../core/options.ts';
import { pictureOptions } from '../formats/write/picture/options.ts';
import { readPaper, type Paper } from '../formats/write/picture/paper-size.ts';
import { levelOption } from '../game/levels.ts';
import { say, type Phrase } from '../messages/phrase.ts';

/** What a worksheet or book holds. Values are read as people type them; a blank one means the default. */
export interface WorksheetOptions {
  /** True for a book: a title page, facing pages with a gutter, and answers at the back. */
  readonly book?: boolean;
  /** The heading of every page, or of a book's title page, in any script. */
  readonly title?: string;
  /** For a book's title page. */
  readonly subtitle?: string;
  readonly author?: string;
  /** How many mazes to generate: up to 200 and 12 by default; in a book up to 600 and 50. */
  readonly count?: number | string;
  /** 1, 2, 4 or 6. By default 4, or fewer where the mazes are few or need the room; 1 in a book. */
  readonly perPage?: number | string;
  /** A name such as `a5` or `letter`, or a size such as `6x9` or `148x210 mm`. `a4` by default; `6x9` in a book. */
  readonly paper?: string;
  /** A level, a range such as `easy-hard`, `rising` for all four, or `recipe` for the recipe's own size. */
  readonly level?: string;
  /** The thickness of a wall, in percent of a cell: 2 to 60. By default it suits the cells. */
  readonly thickness?: number | string;
  /** False leaves the answer keys out. */
  readonly answers?: boolean;
  /** Whether the foot of a page names Clew. On by default, but not in a book. */
  readonly branding?: boolean;
  /** Whether each maze carries its seed and settings. On by default, but not in a book. */
  readonly seeds?: boolean;
  /** Whether each maze has a QR code. On by default where there is a `site`. */
  readonly codes?: boolean;
  /** The address of the game, which the QR codes open. */
  readonly site?: string;
}

const RANGES = ['easy-medium', 'easy-hard', 'medium-hard', 'medium-expert', 'hard-expert'] as const;

/** The settings of a worksheet besides its texts, for menus and `--help`. */
export const worksheetOptions = {
  count: { least: 1, most: 200, initial: 12 } satisfies NumberOption,
  perPage: { ...choice(['1', '2', '4', '6']), initial: '4' as const },
  paper: choice(['a4', 'letter', 'a5', '6x9', '8.5x11']),
  level: choice(['recipe', ...levelOption.choices, 'rising', ...RANGES]),
  thickness: pictureOptions.thickness,
};

/** The same for a book. */
export const bookOptions = {
  ...worksheetOptions,
  count: { least: 1, most: 600, initial: 50 },
  perPage: { ...worksheetOptions.perPage, initial: '1' as const },
  paper: { ...worksheetOptions.paper, initial: '6x9' as const },
  level: { ...worksheetOptions.level, initial: 'rising' as const },
};

export function optionsFor({
  book,
}: WorksheetOptions): typeof worksheetOptions | typeof bookOptions {
  return book ? bookOptions : worksheetOptions;
}

const LONGEST_TITLE = 80;
const LONGEST_SUBTITLE = 160;

export type PrintLevel = (typeof worksheetOptions.level.choices)[number];

/** Options, checked and with their defaults filled in. */
export interface WorksheetSettings {
  readonly book: boolean;
  readonly title: string;
  readonly subtitle: string;
  readonly author: string;
  readonly count: number;
  readonly perPage?: number;
  readonly paper: Paper;
  readonly level: PrintLevel;
  /** As a share of a corridor. */
  readonly thickness?: number;
  readonly answers: boolean;
  readonly branding: boolean;
  readonly seeds: boolean;
  readonly codes: boolean;
  readonly site?: string;
}

/** Beside given mazes, none need be generated. */
export function readSettings(options: WorksheetOptions, given = 0): WorksheetSettings {
  const { count, perPage, paper, level, thickness } = optionsFor(options);
  const book = options.book ?? false;
  const isSet = (value?: string | number): boolean => String(value ?? '').trim() !== '';
  const site = readSite(String(options.site ?? '').trim());
  if (given > count.most) throw new InputError(say.book.tooMany(count.most, given));
  const room = { ...count, least: given > 0 ? 0 : count.least, most: count.most - given };
  return {
    book,
    title: readLine(options.title, LONGEST_TITLE, say.worksheet.longTitle(LONGEST_TITLE)),
    subtitle: readLine(options.subtitle, LONGEST_SUBTITLE, say.book.longSubtitle(LONGEST_SUBTITLE)),
    author: readLine(options.author, LONGEST_TITLE, say.book.longAuthor(LONGEST_TITLE)),
    count: readOption('count', room, options.count),
    perPage: isSet(options.perPage)
      ? Number(readOption('mazes a page', perPage, options.perPage))
      : undefined,
    paper: readPaper(isSet(options.paper) ? options.paper : paper.initial),
    level: readOption('level', level, options.level),
    thickness: isSet(options.thickness)
      ? readOption('thickness', thickness, options.thickness) / 100
      : undefined,
    answers: options.answers ?? true,
    branding: options.branding ?? !book,
    seeds: options.seeds ?? !book,
    codes: options.codes ?? (!book || site !== undefined),
    site,
  };
}

function readLine(typed: string | undefined, longest: number, refusal: Phrase): string {
  const line = String(typed ?? '')
    .normalize('NFC')
    .replace(/\s+/g, ' ')
    .trim();
  if (line.length > 2 * longest || Array.from(line).length > longest) throw new InputError(refusal);
  return line;
}

/** The address alone: a pasted link's maze, and any password in it, stay off the paper. */
function readSite(typed: string): string | undefined {
  if (typed === '') return undefined;
  const address = typed.includes('://') ? typed : `https://${typed}`;
  const url = parseUrl(address);
  if (!url || !/^https?:$/.test(url.protocol)) {
    throw new InputError(say.worksheet.badSite(quote(typed)));
  }
  return url.origin + url.pathname;
}

/** `URL.parse`, which the oldest browsers lack. */
function parseUrl(address: string): URL | undefined {
  try {
    return new URL(address);
  } catch {
    return undefined;
  }
}

/** Whoever gives a book a size and no level wants mazes of that size. */
export function withUsualLevel<Options extends WorksheetOptions & { size?: string | number }>(
  options: Options,
): Options {
  return options.size && !options.level ? { ...options, level: 'recipe' } : options;
}
