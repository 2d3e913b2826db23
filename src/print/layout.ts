import { clamp, type Box, type Point } from '../core/grid/geometry.ts';
import { figureBox, type Extent } from '../draw/figure.ts';
import type { Placement } from '../draw/placed.ts';
import { PAGE_MARGIN, sizeOf } from '../formats/write/picture/paper.ts';

/** Where the rule under a worksheet's heading lies. */
export const HEAD_RULE = PAGE_MARGIN + 30;
const FOOT = 14;
const BOOK_FOOT = 24;
/** The room for the number over each maze of a book. */
export const HEADING = 24;
const BETWEEN = 18;

/** The least width of a caption's lines under a maze and beside it. */
const CAPTION_BELOW = 110;
const CAPTION_BESIDE = 124;
/** Also the blank border that a QR code needs. */
export const GAP = 7;

/** The equal parts of a page within its margins, in reading order. */
export function slotsIn(frame: Box, perPage: number, book: boolean): Box[] {
  const { width, height } = sizeOf(frame);
  const fewer = perPage > 2 ? 2 : 1;
  const columns = width > height ? perPage / fewer : fewer;
  const first = book ? frame.top - BETWEEN : HEAD_RULE;
  const across = (width + BETWEEN) / columns;
  const down = ((frame.bottom - (book ? BOOK_FOOT : FOOT) - first) * columns) / perPage;
  return Array.from({ length: perPage }, (_, index) => {
    const left = frame.left + (index % columns) * across;
    const top = first + Math.floor(index / columns) * down;
    return { left, top: top + BETWEEN, right: left + across - BETWEEN, bottom: top + down };
  });
}

/** What stands by a maze: the height and width of its lines, and the side of its QR code. */
export interface Caption {
  readonly height: number;
  readonly width?: number;
  readonly codeSide: number;
}

export interface Arrangement {
  readonly maze: Placement;
  /** The top left corner of the caption, and the width that it may take. */
  readonly caption: Point & { readonly width: number };
  readonly code: Point;
  /** Where all of these end. */
  readonly bottom: number;
}

/** Centres a maze in a slot, with its caption and code below or beside it, whichever is roomier. */
export function arrange(extent: Extent, slot: Box, caption: Caption, arrows = true): Arrangement {
  const { width, height } = sizeOf(slot);
  const { codeSide } = caption;
  const tallest = Math.max(caption.height, codeSide);
  const strip = tallest && tallest + GAP;
  const border = arrows ? -figureBox(extent).left : extent.inradius / 1.5;
  const scaleIn = (across: number, down: number): number =>
    Math.min(across / (extent.width + 2 * border), down / (extent.height + 2 * border));
  const below = scaleIn(width, height - strip);
  const beside = scaleIn(width - CAPTION_BESIDE - GAP, height);
  const scale = Math.max(below, beside);
  const margin = border * scale;
  const across = extent.width * scale;
  const down = extent.height * scale;
  const middle = { x: slot.left + width / 2, y: slot.top + height / 2 };

  if (beside > below) {
    const x = middle.x - (across + CAPTION_BESIDE + GAP) / 2;
    const y = middle.y - down / 2;
    const left = x + across + margin + GAP;
    return {
      maze: { x, y, scale },
      caption: { x: left, y, width: CAPTION_BESIDE },
      code: { x: left, y: y + down - codeSide },
      bottom: y + Math.max(down + margin, caption.height + GAP),
    };
  }
  const y = middle.y - (down + strip) / 2;
  const top = y + down + margin + GAP;
  const span = clamp(Math.max(caption.width ?? 0, CAPTION_BELOW) + GAP + codeSide, across, width);
  return {
    maze: { x: middle.x - across / 2, y, scale },
    caption: { x: middle.x - span / 2, y: top, width: span - codeSide - GAP },
    code: { x: middle.x + span / 2 - codeSide, y: top },
    bottom: top + strip - GAP,
  };
}
