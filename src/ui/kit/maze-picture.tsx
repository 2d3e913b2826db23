import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { grow } from '../../core/grid/geometry.ts';
import { roundOut, scaleBox } from '../../draw/boxes.ts';
import { canvasSurface, crispScale, paint } from '../../draw/canvas.ts';
import { placed } from '../../draw/placed.ts';
import { drawPuzzle } from '../../draw/puzzle.ts';
import type { Scene } from '../../draw/scene.ts';
import { useTheme } from '../use-store.ts';

const MARGIN = 0.2;

export interface MazePictureProps {
  readonly scene: Scene;
  /** The most room that it takes, in CSS pixels. */
  readonly width: number;
  readonly height: number;
  /** Left out where the picture only decorates. */
  readonly label?: string;
}

/** A still of a scene. */
export function MazePicture({ scene, width, height, label }: MazePictureProps): VNode {
  const ref = useRef<HTMLCanvasElement>(null);
  const theme = useTheme();
  useLayoutEffect(() => {
    const canvas = ref.current!;
    const box = grow(scene.board.grid.bounds, MARGIN);
    const fit = Math.min(width / (box.right - box.left), height / (box.bottom - box.top));
    const scale = crispScale(fit * devicePixelRatio);
    const area = roundOut(scaleBox(box, scale));
    canvas.width = area.right - area.left;
    canvas.height = area.bottom - area.top;
    canvas.style.width = `${canvas.width / devicePixelRatio}px`;
    const context = canvas.getContext('2d')!;
    paint(context, { scene, theme, scale }, area, area);
    const surface = placed(canvasSurface(context), { x: -area.left, y: -area.top, scale });
    if (scene.maze.puzzle) drawPuzzle(surface, scene, theme, { line: scene.line ?? [] });
  }, [scene, theme, width, height]);
  return (
    <canvas ref={ref} class="maze-picture" role="img" aria-label={label} aria-hidden={!label} />
  );
}
