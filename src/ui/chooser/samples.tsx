import type { VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { generateMaze } from '../../core/generate.ts';
import { readRecipe, type RecipeInput } from '../../core/recipe.ts';
import type { Piece } from '../../core/rules/rules.ts';
import { ruleSets, type RulesId } from '../../core/rules/table.ts';
import { drawPiece } from '../../draw/pieces.ts';
import { canvasSurface } from '../../draw/canvas.ts';
import { attemptOf } from '../../store/play/attempt.ts';
import { runScene } from '../../store/views/scenes.ts';
import { MazePicture } from '../kit/maze-picture.tsx';
import { useTheme } from '../use-store.ts';

const SIDE = 48;
const CORRIDOR = 'M1 1h46v46H1zM1 1l16 17h14L47 1M1 47l16-17h14l16 17M17 18v12M31 18v12';

const RECIPES = {
  square: { size: 4 },
  hex: { size: '4x4', shape: 'hex' },
  triangle: { size: '7x4', shape: 'triangle' },
  circle: { size: 3, shape: 'circle' },
  none: { size: 4 },
  map: { size: 4 },
  shapes: { size: '4x4', shape: 'hex' },
  bridges: { size: 3, weave: 100, seed: 'e' },
  fog: { size: 4 },
  labyrinth: { size: 5, shape: 'circle' },
  easy: { size: 3 },
  medium: { size: 5 },
  hard: { size: 7 },
  expert: { size: 9 },
} satisfies Record<string, RecipeInput>;

export type SampleId = keyof typeof RECIPES | RulesId | 'inside';

/** A small picture of a shape, a set of rules, a view, a level or a chapter. */
export function Sample({ id }: { id: SampleId }): VNode {
  const piece = id in ruleSets ? ruleSets[id as RulesId].pieces.at(0) : undefined;
  if (piece) return <PieceSample kind={piece} />;
  if (id !== 'inside') return <MazeSample id={id} />;
  return (
    <svg class="corridor" width={SIDE} height={SIDE} aria-hidden="true">
      <path d={CORRIDOR} />
      <path d="M24 45c-5-6 3-8 0-13" />
    </svg>
  );
}

function MazeSample({ id }: { id: Exclude<SampleId, 'inside'> }): VNode {
  const scene = useMemo(() => {
    const recipe =
      id in RECIPES ? RECIPES[id as keyof typeof RECIPES] : { size: 4, rules: id, challenge: 0 };
    const maze = generateMaze(readRecipe({ seed: 'clew', ...recipe }));
    const { run, fog } = attemptOf({ maze, record: {}, view: id === 'fog' ? id : undefined });
    return { ...runScene(run), fog: fog?.cells };
  }, [id]);
  return <MazePicture scene={scene} width={SIDE} height={SIDE} />;
}

function PieceSample({ kind }: { kind: Piece['kind'] }): VNode {
  const theme = useTheme();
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
