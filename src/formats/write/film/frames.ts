/** Browsers slow down any frame that is much shorter. */
const SHORTEST_MS = 40;
/** A frame that skips steps lasts no longer than this, or the film would seem to stall. */
const SKIPPING_MS = 100;
const FIRST_MS = 500;
const LAST_MS = 2500;

export interface Frame {
  readonly position: number;
  readonly milliseconds: number;
}

/**
 * The frames of a playback at some steps a second: `most` at most, the first and last step among
 * them. Tracks of different `lengths` share the frames out, so that each can be followed to its end.
 */
export function planFrames(lengths: readonly number[], speed: number, most: number): Frame[] {
  const ends = [...new Set(lengths)].filter((length) => length > 0).sort((a, b) => a - b);
  const frames: Frame[] = [{ position: 0, milliseconds: FIRST_MS }];
  ends.forEach((end, at) => {
    const from = ends[at - 1] ?? 0;
    const steps = end - from;
    const duration = (1000 * steps) / speed;
    const left = most - frames.length;
    // Half of its frames are each stretch's own; the rest go by its length.
    const share = (left / (ends.length - at) + (left * steps) / (ends.at(-1)! - from)) / 2;
    const count = Math.max(1, Math.floor(Math.min(steps, share, duration / SHORTEST_MS)));
    const longest = Math.max(SKIPPING_MS, 1000 / speed);
    const milliseconds = Math.max(SHORTEST_MS, Math.min(longest, duration / count));
    for (let frame = 1; frame <= count; frame++) {
      frames.push({ position: from + Math.round((steps * frame) / count), milliseconds });
    }
  });
  return frames.with(-1, { ...frames.at(-1)!, milliseconds: LAST_MS });
}
