import { Fragment, type VNode } from 'preact';
import { useMemo } from 'preact/hooks';
import { generateMaze } from '../../core/generate.ts';
import { generators, type GeneratorId } from '../../core/generators/table.ts';
import { idsOf } from '../../core/options.ts';
import { readRecipe, refusal, type Recipe } from '../../core/recipe.ts';
import { Board } from '../../core/trace/board.ts';
import { inWords } from '../../messages/phrase.ts';
import { changeRecipe } from '../../store/mazes/recipes.ts';
import { MazePicture } from '../kit/maze-picture.tsx';
import { useApp, useWords } from '../use-store.ts';
import { OptionControls } from './option-controls.tsx';

const THUMBNAIL = 64;

/** Every generator with a sample of its texture, and the options of the chosen one. */
export function AlgorithmList({ recipe }: { recipe: Recipe }): VNode {
  const t = useWords();
  const app = useApp();
  return (
    <div class="algorithms">
      {idsOf(generators).map((algo) => {
        const { options } = generators[algo];
        const { title, summary } = t.generators[algo];
        const reason = refusal({ ...recipe, algo });
        const chosen = algo === recipe.algo;
        return (
          <Fragment key={algo}>
            <button
              type="button"
              class="button quiet algorithm"
              aria-pressed={chosen}
              aria-disabled={!!reason}
              onClick={() => void (reason ?? changeRecipe(app, { algo }))}
            >
              <Thumbnail algo={algo} />
              <span>
                <strong>{title}</strong>{' '}
                <span class="muted small">
                  {reason ? t.chooser.notHere(inWords(t, reason)) : summary}
                </span>
              </span>
            </button>
            {chosen && <OptionControls options={options} recipe={recipe} />}
          </Fragment>
        );
      })}
    </div>
  );
}

function Thumbnail({ algo }: { algo: GeneratorId }): VNode {
  const scene = useMemo(() => {
    const maze = generateMaze(readRecipe({ seed: 'clew', size: 12, algo }));
    return { maze, board: new Board(maze.grid, maze.passages), building: true };
  }, [algo]);
  return <MazePicture scene={scene} width={THUMBNAIL} height={THUMBNAIL} />;
}
