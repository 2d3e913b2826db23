import { clamp, type Box, type Point } from '../core/grid/geometry.ts';
import type { Layout } from '../core/grid/layout.ts';
import { figureBox } from '../draw/figure.ts';
import type { Placement } from '../draw/placed.ts';
import { PAGE_MARGIN, scaleWithin, sizeOf, type Size } from '../formats/write/picture/paper.ts';

/** Where the rule under the heading lies. */
export const HEAD_RULE = PAGE_MARGIN + 30;
const FOOT = 14;
const GUTTER = 18;

/** The height of a caption's lines, and their least width under a maze and beside it. */
const CAPTION_HEIGHT = 36;
const CAPTION_BELOW = 110;
const CAPTION_BESIDE = 124;
/** Also the blank border that a QR code needs. */
export const GAP = 7;

/** The equal parts of a page, in reading order. */
export function slotsOn({ width, height }: Size, perPage: number): Box[] {
  const columns = perPage > 2 ? 2 : 1;
  const rows = perPage / columns;
  const across = (width - 2 * PAGE_MARGIN + GUTTER) / columns;
  const down = (height - HEAD_RULE - PAGE_MARGIN - FOOT) / rows;
  return Array.from({ length: perPage }, (_, index) => {
    const left = PAGE_MARGIN + (index % columns) * across;
    const top = HEAD_RULE + Math.floor(index / columns) * down;
    return { left, top: top + GUTTER, right: left + across - GUTTER, bottom: top + down };
  });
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
export function arrange(layout: Layout, slot: Box, codeSide: number, textWidth = 0): Arrangement {
  const { width, height } = sizeOf(slot);
  const strip = Math.max(CAPTION_HEIGHT, codeSide) + GAP;
  const below = scaleWithin(layout, { width, height: height - strip });
  const beside = scaleWithin(layout, { width: width - CAPTION_BESIDE - GAP, height });
  const scale = Math.max(below, beside);
  const margin = -figureBox(layout).left * scale;
  const across = layout.width * scale;
  const down = layout.height * scale;
  const middle = { x: slot.left + width / 2, y: slot.top + height / 2 };

  if (beside > below) {
    const x = middle.x - (across + CAPTION_BESIDE + GAP) / 2;
    const y = middle.y - down / 2;
    const left = x + across + margin + GAP;
    return {
      maze: { x, y, scale },
      caption: { x: left, y, width: CAPTION_BESIDE },
      code: { x: left, y: y + down - codeSide },
      bottom: y + Math.max(down + margin, CAPTION_HEIGHT + GAP),
    };
  }
  const y = middle.y - (down + strip) / 2;
  const top = y + down + margin + GAP;
  const span = clamp(Math.max(textWidth, CAPTION_BELOW) + GAP + codeSide, across, width);
  return {
    maze: { x: middle.x - across / 2, y, scale },
    caption: { x: middle.x - span / 2, y: top, width: span - codeSide - GAP },
    code: { x: middle.x + span / 2 - codeSide, y: top },
    bottom: top + strip - GAP,
  };
}
