import type { Direction } from '../game/steering.ts';
import type { App } from '../store/app.ts';
import { isWalkingInside } from '../store/play/inside.ts';
import { canGo, press } from '../store/play/moves.ts';
import { Glide } from './glide.ts';

/** The directions that are held down, on the keyboard or a gamepad. */
export class Holding {
  private readonly app: App;
  private readonly glide: Glide;
  private frame = 0;

  constructor(app: App) {
    this.app = app;
    this.glide = new Glide({
      press: (direction) => press(app, direction),
      canGo: (direction) => canGo(app.getState(), direction),
      isSlow: () => isWalkingInside(app.getState()),
    });
  }

  hold(direction: Direction): void {
    // Inside, a turn happens at once and once only, even during a walk.
    if (direction !== 'up' && isWalkingInside(this.app.getState()))
      return press(this.app, direction);
    this.glide.press(direction, performance.now());
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(this.tick);
  }

  /** A direction has come up or, without one, all have. */
  letGo(direction?: Direction): void {
    this.glide.release(direction);
  }

  // By frames, not timers: a key that came up during a stall is heard before the next frame.
  private readonly tick = (): void => {
    if (this.app.getState().dialog) this.glide.release();
    this.glide.tick(performance.now());
    if (this.glide.active) this.frame = requestAnimationFrame(this.tick);
  };
}
