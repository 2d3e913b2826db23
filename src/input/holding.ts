import type { Direction } from '../game/steering.ts';
import { canGo, press } from '../store/moves.ts';
import { store } from '../store/state.ts';
import { Glide } from './glide.ts';

const glide = new Glide({ press, canGo });
let frame = 0;

/** A direction has gone down, on a keyboard or a gamepad. */
export function hold(direction: Direction): void {
  glide.press(direction, performance.now());
  cancelAnimationFrame(frame);
  frame = requestAnimationFrame(tick);
}

/** A direction has come up or, without one, all have. */
export function letGo(direction?: Direction): void {
  glide.release(direction);
}

// By frames, not timers: a key that came up during a stall is heard before the next frame.
function tick(): void {
  if (store.getState().dialog) glide.release();
  glide.tick(performance.now());
  if (glide.active) frame = requestAnimationFrame(tick);
}
