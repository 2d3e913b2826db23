// Decides which notation an answer is in.
import { InputError, quote } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { checkFileSize } from '../../formats/read/parse.ts';
import { say } from '../../messages/phrase.ts';
import { isSearchOrder, type Outcome } from '../follow.ts';
import type { Counting } from '../route.ts';
import {
  isSourceCode,
  pathSection,
  plainText,
  saysNoPath,
  withoutAsides,
  withoutTallies,
} from './chatter.ts';
import { findDirections } from './directions.ts';
import { findDrawing } from './drawing.ts';
import { withMatrixDrawn } from './matrix.ts';
import { followMoves } from './moves.ts';
import { findNumbers } from './numbers.ts';
import { followPlaces } from './places.ts';

export interface Answer {
  readonly saysNoPath: boolean;
  readonly outcome?: Outcome;
}

/** What a caller knows of an answer already. */
export interface Known {
  /** What `withMatrixDrawn` makes of it. */
  readonly redrawn?: string;
  /** How its program counts. */
  readonly counting?: Counting;
}

type List = Outcome & { readonly listed: number };

const AS_IDS = say.checking.read.ids().code;

/** Beside a drawing, a shorter list is taken for a remark. */
const LEAST_LIST = 3;
/** After so many coordinates, no moves are looked for. */
const SURELY_PLACES = 80;

export function readAnswer(maze: Maze, answer: string, { redrawn, counting }: Known): Answer {
  checkFileSize(answer.length);
  if (answer.includes('\0')) throw new InputError(say.checking.notText());
  if (isSourceCode(answer)) throw new InputError(say.checking.isSource());
  const drawing = findDrawing(maze, redrawn ?? withMatrixDrawn(maze, answer));
  const text = plainText(drawing?.rest ?? answer);
  const section = pathSection(text);
  const list =
    (section && followList(maze, section, counting)) || followUnheaded(maze, text, counting);
  // A program has the last word: it may print a sound walk, and still fail to report it.
  const lastWord = text.trimEnd().slice(text.trimEnd().lastIndexOf('\n') + 1);
  const givesUp = saysNoPath(withoutAsides(lastWord)) || saysNoPath(section ?? '');
  if (givesUp || saysNoPath(text)) {
    return { saysNoPath: givesUp || !list || list.fault !== undefined, outcome: list };
  }
  // A list tells the order, which a drawing does not.
  const isPath = list && list.listed >= LEAST_LIST && !(list.fault && isSearchOrder(list.route));
  const outcome = isPath ? list : (drawing?.follow() ?? list);
  if (outcome) return { saysNoPath: false, outcome };
  if (drawing) throw new InputError(say.checking.nothingDrawn());
  const first = /\S.*/.exec(answer)?.[0];
  throw new InputError(first ? say.checking.unreadable(quote(first)) : say.checking.empty());
}

/** A log of the search may itself be the answer. Where a list stands beside it, that is. */
function followUnheaded(maze: Maze, text: string, counting?: Counting): List | undefined {
  const whole = followList(maze, text, counting);
  const rest = whole?.fault ? withoutAsides(text) : text;
  const apart = rest === text ? undefined : followList(maze, rest, counting);
  const isLog = whole?.fault && isSearchOrder(whole.route) && apart?.fault;
  return apart && apart.listed >= LEAST_LIST && !isLog ? apart : whole;
}

function followList(maze: Maze, whole: string, counting?: Counting): List | undefined {
  const text = withoutTallies(whole);
  const numbers = findNumbers(text);
  const { values, form, onlyEnds } = numbers;
  const places = form === 'pairs' && !onlyEnds ? values.length / 2 : 0;
  const directions =
    places > SURELY_PLACES ? [] : findDirections(text.replace(/\(\d+, ?\d+\)/g, ' '));
  const moves = directions[0]?.moves.length ?? 0;
  // Arrows may only stand between numbers.
  const between =
    form !== 'pairs' && !/[a-z↑↓←^<]/.test(text.replace(/^.*:/gm, '')) && values.length > 1;
  if (moves > places && !between)
    return { ...followMoves(maze, directions, counting), listed: moves };
  if (values.length < 2 || onlyEnds) return undefined;
  const outcome = followPlaces(maze, numbers, { counting });
  // Any numbers at all can be read as ids, so those must at least begin as a path does.
  if (outcome.fault?.index === 0 && outcome.route.notes[0].code === AS_IDS) return undefined;
  return { ...outcome, listed: values.length / 2 };
}
