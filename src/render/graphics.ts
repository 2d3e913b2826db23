import { Graphics } from 'pixi.js';

/**
 * Shapes that share the tiles' shader. Left alone, Pixi compiles a second one for the first shape
 * with many points, which stalls the player's first move.
 */
export function batchedGraphics(): Graphics {
  const graphics = new Graphics();
  graphics.context.batchMode = 'batch';
  return graphics;
}
