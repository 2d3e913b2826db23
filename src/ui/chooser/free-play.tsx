import type { VNode } from 'preact';
import { generators } from '../../core/generators/table.ts';
import { shapes } from '../../core/grid/shapes.ts';
import { commonOptions, type Recipe } from '../../core/recipe.ts';
import { levels } from '../../game/levels.ts';
import { changeRecipe, changeShape, openLevel } from '../../store/mazes/recipes.ts';
import { Fold } from '../kit/card.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { TextField } from '../kit/fields.tsx';
import { useApp, useStore } from '../use-store.ts';
import { AlgorithmList } from './algorithm-list.tsx';
import { OptionControls } from './option-controls.tsx';
import { OutlinePicker, outlineTitle } from './outline-picker.tsx';

/** The recipe, as controls. Every change opens its maze at once. */
export function FreePlay(): VNode {
  const app = useApp();
  const recipe = useStore((state) => state.current?.maze.recipe);
  const level = useStore((state) => state.current?.level);
  return (
    <>
      <div class="card stack">
        <Choices
          label="Level"
          choices={choicesOf(levels)}
          chosen={level}
          onChoose={(chosen) => openLevel(app, chosen)}
        />
        <div class="seed-and-size">
          <TextField
            label="Seed"
            value={recipe?.seed ?? ''}
            onCommit={(seed) => changeRecipe(app, { seed })}
          />
          <TextField
            label="Size"
            value={recipe?.size ?? ''}
            placeholder="30x20"
            onCommit={(size) => changeRecipe(app, { size })}
          />
        </div>
        <Choices
          label="Shape"
          choices={choicesOf(shapes)}
          chosen={recipe?.shape}
          onChoose={(chosen) => changeShape(app, chosen)}
        />
      </div>
      {recipe && <RarerOptions recipe={recipe} />}
    </>
  );
}

function RarerOptions({ recipe }: { recipe: Recipe }): VNode {
  const { algo: _algo, shape: _shape, ...twists } = commonOptions;
  return (
    <>
      <Fold title="Algorithm" aside={generators[recipe.algo].title}>
        <AlgorithmList recipe={recipe} />
      </Fold>
      <Fold title="Outline" aside={outlineTitle(recipe.mask)}>
        <OutlinePicker recipe={recipe} />
      </Fold>
      <Fold title="Loops, bridges and ends">
        <OptionControls options={twists} recipe={recipe} />
      </Fold>
    </>
  );
}
