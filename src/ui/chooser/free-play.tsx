import type { VNode } from 'preact';
import type { Maze } from '../../core/maze.ts';
import { commonOptions, type Recipe } from '../../core/recipe.ts';
import { mindOutline } from '../../store/mazes/outlines.ts';
import {
  changeRecipe,
  changeRules,
  changeSeed,
  changeShape,
  chooseView,
  openLevel,
} from '../../store/mazes/recipes.ts';
import { needsBoard } from '../../core/rules/table.ts';
import { say } from '../../messages/phrase.ts';
import { Fold } from '../kit/card.tsx';
import { choicesOf } from '../kit/choices.tsx';
import { TextField } from '../kit/fields.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { AlgorithmList } from './algorithm-list.tsx';
import { OptionControls } from './option-controls.tsx';
import { OutlinePicker } from './outline-picker.tsx';
import { Tiles } from './tiles.tsx';

/** The recipe, as controls. Every change opens its maze at once. */
export function FreePlay(): VNode {
  const t = useWords();
  const app = useApp();
  const { maze, level, view = 'map' } = useStore((state) => state.current) ?? {};
  const recipe = maze?.recipe;
  const onlySquares =
    recipe && needsBoard(recipe.rules)
      ? say.puzzles.needsSquares(say.rules[recipe.rules].title())
      : undefined;
  return (
    <>
      <div class="card stack">
        <Tiles
          label={t.options.rules.title}
          choices={choicesOf(t.rules)}
          chosen={recipe?.rules}
          onChoose={(chosen) => mindOutline(app, () => changeRules(app, chosen))}
        />
        <Tiles
          label={t.options.level.title}
          choices={choicesOf(t.levels)}
          chosen={level}
          onChoose={(chosen) => openLevel(app, chosen)}
        />
        <Tiles
          label={t.options.shape.title}
          choices={choicesOf(t.shapes).map((choice) => ({
            ...choice,
            refusal: choice.id === 'square' ? undefined : onlySquares,
          }))}
          chosen={recipe?.shape}
          onChoose={(chosen) => mindOutline(app, () => changeShape(app, chosen))}
        />
        <Tiles
          label={t.options.view.title}
          choices={choicesOf(t.views)}
          chosen={view}
          onChoose={(chosen) => chooseView(app, chosen)}
        />
      </div>
      <div class="card seed-and-size">
        <TextField
          label={t.chooser.seed}
          value={recipe?.seed ?? ''}
          onCommit={(seed) => changeSeed(app, seed)}
        />
        <TextField
          label={t.chooser.size}
          value={recipe?.size ?? ''}
          placeholder="30×20"
          onCommit={(size) => changeRecipe(app, { size })}
        />
      </div>
      {recipe && <RarerOptions maze={maze} recipe={recipe} />}
    </>
  );
}

function RarerOptions({ maze, recipe }: { maze: Maze; recipe: Recipe }): VNode {
  const t = useWords();
  const { loops, openings, weave, terrain, ends, challenge } = commonOptions;
  return (
    <>
      {recipe.rules !== 'none' && (
        <div class="card">
          <OptionControls options={{ challenge }} recipe={recipe} />
        </div>
      )}
      <Fold title={t.options.algo.title} aside={t.generators[recipe.algo].title}>
        <AlgorithmList recipe={recipe} />
      </Fold>
      <OutlinePicker maze={maze} />
      <Fold title={t.chooser.twists}>
        <OptionControls options={{ loops, openings, weave, terrain, ends }} recipe={recipe} />
      </Fold>
    </>
  );
}
