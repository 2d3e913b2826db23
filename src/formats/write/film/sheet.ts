import type { Point } from '../../../core/grid/geometry.ts';
import type { Layout } from '../../../core/grid/layout.ts';
import { crispScale } from '../../../draw/canvas.ts';
import type { Replay } from '../../../draw/replay.ts';
import type { Size } from '../picture/paper.ts';

const LARGEST_CELL = 96;
/** The least room for an algorithm's name, in ems. */
const CAPTION_EMS = 12;
export const CAPTION_FONT = 'system-ui, sans-serif';

/** One maze of a picture. It has a caption where there are several. */
export interface Panel extends Replay {
  readonly caption?: string;
}

/** Where the mazes of a picture go, in pixels. */
export interface Sheet extends Size {
  /** Pixels to the maze's unit. */
  readonly scale: number;
  /** The room round each maze. */
  readonly margin: number;
  readonly fontSize: number;
  /** By maze: its top left corner, and the middle of its caption's baseline. */
  readonly places: readonly { readonly corner: Point; readonly caption: Point }[];
}

/** Lays out some mazes, as large as they go in a picture of about `side` pixels each way. */
export function layOut({ width, height }: Layout, count: number, side: number): Sheet {
  const margin = Math.round(side / 60);
  const fontSize = Math.round(side / 50);
  const heading = count > 1 ? Math.round(1.2 * fontSize) : 0;
  const scaleWith = (columns: number): number =>
    Math.min(
      (side / columns - 2 * margin) / width,
      (side / Math.ceil(count / columns) - 2 * margin - heading) / height,
    );
  // Of equals, the widest: screens and slides lie on their side.
  const columns = Array.from({ length: count }, (_, at) => at + 1).reduce((best, each) =>
    scaleWith(each) >= 0.9 * scaleWith(best) ? each : best,
  );
  const scale = crispScale(Math.min(scaleWith(columns), (LARGEST_CELL * side) / 1000));
  const mazeWidth = Math.ceil(width * scale);
  const across = Math.max(mazeWidth + 2 * margin, heading && CAPTION_EMS * fontSize);
  const down = Math.ceil(height * scale) + 2 * margin + heading;
  const places = Array.from({ length: count }, (_, at) => {
    const [left, top] = [(at % columns) * across, Math.floor(at / columns) * down];
    return {
      corner: { x: left + Math.floor((across - mazeWidth) / 2), y: top + heading + margin },
      caption: { x: left + across / 2, y: top + heading + margin / 4 },
    };
  });
  const size = { width: columns * across, height: Math.ceil(count / columns) * down };
  return { ...size, scale, margin, fontSize, places };
}
