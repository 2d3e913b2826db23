import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { generateMaze } from '../../core/generate.ts';
import { readRecipe, type RecipeInput } from '../../core/recipe.ts';
import { drawPiece } from '../../draw/pieces.ts';
import { canvasSurface } from '../../draw/canvas.ts';
import { themes } from '../../draw/themes.ts';
import { attemptOf } from '../../store/play/attempt.ts';
import { themeOf } from '../../store/profile.ts';
import { runScene } from '../../store/views/scenes.ts';
import { MazePicture } from '../kit/maze-picture.tsx';
import { useStore } from '../use-store.ts';

const SIDE = 48;
const CORRIDOR = 'M1 1h46v46H1zM1 1l16 17h14L47 1M1 47l16-17h14l16 17M17 18v12M31 18v12';

const RECIPES = {
  square: { size: 4 },
  hex: { size: '4x4', shape: 'hex' },
  triangle: { size: '7x4', shape: 'triangle' },
  circle: { size: 3, shape: 'circle' },
  ice: { size: 4, rules: 'ice', challenge: 0 },
  bridges: { size: 3, weave: 100, seed: 'e' },
  fog: { size: 4 },
  labyrinth: { size: 5, shape: 'circle' },
  easy: { size: 3 },
  medium: { size: 5 },
  hard: { size: 7 },
  expert: { size: 9 },
} satisfies Record<string, RecipeInput>;

const PIECES = { keys: 'key', minotaur: 'minotaur' } as const;
const LOOKS_LIKE = { none: 'square', map: 'square', shapes: 'hex' } as const;

export type SampleId =
  keyof typeof RECIPES | keyof typeof PIECES | keyof typeof LOOKS_LIKE | 'inside';

/** A small picture of a shape, a set of rules, a view, a level or a chapter. */
export function Sample({ id }: { id: SampleId }): VNode {
  if (id === 'keys' || id === 'minotaur') return <PieceSample kind={PIECES[id]} />;
  if (id !== 'inside')
    return (
      <MazeSample
        id={
          id in LOOKS_LIKE
            ? LOOKS_LIKE[id as keyof typeof LOOKS_LIKE]
            : (id as keyof typeof RECIPES)
        }
      />
    );
  return (
    <svg class="corridor" width={SIDE} height={SIDE} aria-hidden="true">
      <path d={CORRIDOR} />
      <path d="M24 45c-5-6 3-8 0-13" />
    </svg>
  );
}

function MazeSample({ id }: { id: keyof typeof RECIPES }): VNode {
  const scene = useMemo(() => {
    const maze = generateMaze(readRecipe({ seed: 'clew', ...RECIPES[id] }));
    const { run, fog } = attemptOf({ maze, record: {}, view: id === 'fog' ? id : undefined });
    return { ...runScene(run), fog: fog?.cells };
  }, [id]);
  return <MazePicture scene={scene} width={SIDE} height={SIDE} />;
}

function PieceSample({ kind }: { kind: 'key' | 'minotaur' }): VNode {
  const theme = themes[useStore(themeOf)];
  const pixels = Math.round(SIDE * devicePixelRatio);
  const paint = (canvas: HTMLCanvasElement | null): void => {
    const context = canvas?.getContext('2d');
    if (!context) return;
    context.clearRect(0, 0, pixels, pixels);
    drawPiece(
      canvasSurface(context),
      { kind, pair: 0 },
      { x: pixels / 2, y: pixels / 2 },
      0.58 * pixels,
      theme,
    );
  };
  return (
    <canvas ref={paint} width={pixels} height={pixels} style={{ width: SIDE }} aria-hidden="true" />
  );
}
