// The moves of an answer, as arrows and a ring for a wait. They are paths, so they need no font.
import type { Box, Pen, Point } from '../core/grid/geometry.ts';
import { HEADINGS } from '../core/grid/square.ts';
import { WAIT } from '../core/rules/rules.ts';
import { traceDisc, traceLine, type Surface } from '../draw/surface.ts';
import { sizeOf } from '../formats/write/picture/paper.ts';
import { BLACK } from './look.ts';

/** Moves stand in groups, so that a reader keeps their place. Lengths are in pitches of a sign. */
const GROUP = 5;
const GROUP_WIDTH = GROUP + 0.8;
const ROW_HEIGHT = 1.25;
const LARGEST_PITCH = 13;
/** Keeps the lists of two columns apart, in points. */
const INSET = 10;
/** The share of a slot's height that its list may take. */
const MOST_SHARE = 0.34;

export interface MoveList {
  readonly moves: readonly number[];
  readonly pitch: number;
  readonly perRow: number;
  readonly width: number;
  readonly height: number;
}

/** Sets moves as large as a slot has room for. */
export function planMoves(moves: readonly number[], slot: Box): MoveList {
  const room = sizeOf({ ...slot, left: slot.left + INSET, right: slot.right - INSET });
  const groups = Math.ceil(moves.length / GROUP);
  for (let across = Math.ceil(room.width / (LARGEST_PITCH * GROUP_WIDTH)); ; across++) {
    const pitch = room.width / (across * GROUP_WIDTH);
    const height = Math.ceil(groups / across) * ROW_HEIGHT * pitch;
    if (height > MOST_SHARE * room.height) continue;
    const width = (Math.min(groups, across) * GROUP_WIDTH - (GROUP_WIDTH - GROUP)) * pitch;
    return { moves, pitch, perRow: across * GROUP, width, height };
  }
}

/** Draws a list from its top left corner. */
export function drawMoves(surface: Surface, list: MoveList, corner: Point): void {
  const { moves, pitch, perRow } = list;
  surface.stroke({ colour: BLACK, width: 0.09 * pitch }, (pen) => {
    for (const [index, move] of moves.entries()) {
      const place = index % perRow;
      const x =
        corner.x + (Math.floor(place / GROUP) * GROUP_WIDTH + (place % GROUP) + 0.5) * pitch;
      const y = corner.y + (Math.floor(index / perRow) + 0.5) * ROW_HEIGHT * pitch;
      if (move === WAIT) traceDisc(pen, { x, y }, 0.22 * pitch);
      else traceArrow(pen, { x, y }, HEADINGS[move], 0.35 * pitch);
    }
  });
}

function traceArrow(pen: Pen, { x, y }: Point, [east, south]: number[], reach: number): void {
  const at = (ahead: number, aside: number): [number, number] => [
    x + reach * (ahead * east - aside * south),
    y + reach * (ahead * south + aside * east),
  ];
  traceLine(pen, [...at(-1, 0), ...at(1, 0)]);
  traceLine(pen, [...at(0.3, -0.65), ...at(1, 0), ...at(0.3, 0.65)]);
}
