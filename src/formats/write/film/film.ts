import type { Theme } from '../../../draw/themes.ts';
import { planFrames } from './frames.ts';
import { GifWriter } from './gif.ts';
import type { Panel, Sheet } from './sheet.ts';
import { paintStep, type Backdrop } from './step-canvas.ts';

const MOST_FRAMES = 400;
/** Each frame of a larger maze takes long to draw, and changes all over. */
const SMALL_MAZE = 2500;
const MOST_LARGE_FRAMES = 100;
/** The moments that the palette is made from, as shares of the frames. */
const SAMPLED = [0.1, 0.3, 0.5, 0.8, 1];

export interface Filming {
  readonly theme: Theme;
  readonly sheet: Sheet;
  /** Steps a second. */
  readonly speed: number;
  readonly onProgress: (share: number) => void;
}

/** Plays some replays from start to end on a canvas, and gives that as an animated GIF. */
export function film(
  context: CanvasRenderingContext2D,
  panels: readonly Panel[],
  { theme, sheet, speed, onProgress }: Filming,
): Uint8Array<ArrayBuffer> {
  const small = panels[0].maze.grid.cellCount * panels.length <= SMALL_MAZE;
  const lengths = panels.map(({ cursor }) => cursor.length);
  const frames = planFrames(lengths, speed, small ? MOST_FRAMES : MOST_LARGE_FRAMES);
  let shots = 0;
  let backdrop: Backdrop | undefined;
  const shoot = (position: number): Uint32Array => {
    onProgress(shots++ / (SAMPLED.length + frames.length));
    for (const { cursor } of panels) cursor.seek(position);
    backdrop = paintStep(context, panels, theme, sheet, backdrop);
    return new Uint32Array(context.getImageData(0, 0, sheet.width, sheet.height).data.buffer);
  };
  const gif = new GifWriter(
    sheet,
    SAMPLED.map((share) => shoot(frames[Math.round(share * (frames.length - 1))].position)),
  );
  for (const { position, milliseconds } of frames) gif.add(shoot(position), milliseconds);
  return gif.finish();
}
