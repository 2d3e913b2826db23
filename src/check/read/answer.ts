// Decides which notation an answer is in.
import { InputError, quote } from '../../core/errors.ts';
import type { Maze } from '../../core/maze.ts';
import { checkFileSize } from '../../formats/read/parse.ts';
import { say } from '../../messages/phrase.ts';
import { isSearchOrder, type Outcome } from '../follow.ts';
import { pathSection, plainText, saysNoPath, withoutTallies } from './chatter.ts';
import { findDirections } from './directions.ts';
import { findDrawing } from './drawing.ts';
import { followMoves } from './moves.ts';
import { findNumbers } from './numbers.ts';
import { followPlaces } from './places.ts';

export interface Answer {
  readonly saysNoPath: boolean;
  readonly outcome?: Outcome;
}

/** Beside a drawing, a shorter list is taken for a remark. */
const LEAST_LIST = 3;
/** After so many coordinates, no moves are looked for. */
const SURELY_PLACES = 80;

export function readAnswer(maze: Maze, answer: string): Answer {
  checkFileSize(answer.length);
  if (answer.includes('\0')) throw new InputError(say.checking.notText());
  const drawing = findDrawing(maze, answer);
  const text = plainText(drawing?.rest ?? answer);
  const section = pathSection(text);
  const list = (section && followList(maze, section)) || followList(maze, text);
  if (saysNoPath(text)) return { saysNoPath: !list || list.fault !== undefined, outcome: list };
  // A list tells the order, which a drawing does not.
  const isPath = list && list.listed >= LEAST_LIST && !(list.fault && isSearchOrder(list.route));
  const outcome = isPath ? list : (drawing?.follow() ?? list);
  if (outcome) return { saysNoPath: false, outcome };
  if (drawing) throw new InputError(say.checking.nothingDrawn());
  const first = /\S.*/.exec(answer)?.[0];
  throw new InputError(first ? say.checking.unreadable(quote(first)) : say.checking.empty());
}

function followList(maze: Maze, whole: string): (Outcome & { listed: number }) | undefined {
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
  if (moves > places && !between) return { ...followMoves(maze, directions), listed: moves };
  if (values.length < 2 || onlyEnds) return undefined;
  return { ...followPlaces(maze, numbers), listed: values.length / 2 };
}
