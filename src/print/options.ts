import { InputError, quote } from '../core/errors.ts';
import { choice, readOption, type NumberOption } from '../core/options.ts';
import { levelOption, type LevelId } from '../game/levels.ts';
import { paperOption, type papers } from '../formats/write/picture/paper.ts';
import { say } from '../messages/phrase.ts';

/** What a worksheet holds. Values are read as people type them; a blank one means the default. */
export interface WorksheetOptions {
  /** The heading of every page, in any script. */
  readonly title?: string;
  /** 1 to 200, and 12 by default. */
  readonly count?: number | string;
  /** 1, 2, 4 or 6. By default 4, or fewer where the mazes are few or need the room. */
  readonly perPage?: number | string;
  /** `a4`, the default, or `letter`. */
  readonly paper?: string;
  /** A level, `rising` for all four in turn, or `recipe`, the default, for the recipe's own size. */
  readonly level?: string;
  /** False leaves the answer keys out. */
  readonly answers?: boolean;
  /** The address of the game, which the QR codes open. Without one there are no codes. */
  readonly site?: string;
}

/** The settings of a worksheet besides its texts, for menus and `--help`. */
export const worksheetOptions = {
  count: {
    least: 1,
    most: 200,
    initial: 12,
  } satisfies NumberOption,
  perPage: {
    ...choice(['1', '2', '4', '6']),
    initial: '4' as const,
  },
  paper: paperOption,
  level: choice(['recipe', ...levelOption.choices, 'rising']),
};

const LONGEST_TITLE = 80;

/** Worksheet options, checked and with their defaults filled in. */
export interface WorksheetSettings {
  readonly title: string;
  readonly count: number;
  readonly perPage?: number;
  readonly paper: keyof typeof papers;
  readonly level: 'recipe' | 'rising' | LevelId;
  readonly answers: boolean;
  readonly site?: string;
}

export function readSettings(options: WorksheetOptions): WorksheetSettings {
  const { count, perPage, paper, level } = worksheetOptions;
  const chosen = String(options.perPage ?? '').trim();
  return {
    title: readTitle(options.title ?? ''),
    count: readOption('count', count, options.count),
    perPage: chosen ? Number(readOption('mazes a page', perPage, chosen)) : undefined,
    paper: readOption('paper', paper, options.paper),
    level: readOption('level', level, options.level),
    answers: options.answers ?? true,
    site: readSite(options.site?.trim() ?? ''),
  };
}

function readTitle(typed: string): string {
  const title = typed.normalize('NFC').replace(/\s+/g, ' ').trim();
  if (title.length > 2 * LONGEST_TITLE || Array.from(title).length > LONGEST_TITLE) {
    throw new InputError(say.worksheet.longTitle(LONGEST_TITLE));
  }
  return title;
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
