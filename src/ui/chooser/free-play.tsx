import type { VNode } from 'preact';
import { commonOptions, type Recipe } from '../../core/recipe.ts';
import { changeView } from '../../store/mazes/change-view.ts';
import {
  changeRecipe,
  changeRules,
  changeSeed,
  changeShape,
  openLevel,
} from '../../store/mazes/recipes.ts';
import { Fold } from '../kit/card.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { TextField } from '../kit/fields.tsx';
import { useApp, useStore, useWords } from '../use-store.ts';
import { AlgorithmList } from './algorithm-list.tsx';
import { OptionControls } from './option-controls.tsx';
import { OutlinePicker, outlineTitle } from './outline-picker.tsx';

/** The recipe, as controls. Every change opens its maze at once. */
export function FreePlay(): VNode {
  const t = useWords();
  const app = useApp();
  const recipe = useStore((state) => state.current?.maze.recipe);
  const level = useStore((state) => state.current?.level);
  const view = useStore((state) => state.current?.view ?? 'map');
  return (
    <>
      <div class="card stack">
        <Choices
          label={t.options.rules.title}
          choices={choicesOf(t.rules)}
          chosen={recipe?.rules}
          onChoose={(chosen) => changeRules(app, chosen)}
        />
        <Choices
          label={t.options.view.title}
          choices={choicesOf(t.views)}
          chosen={view}
          onChoose={(chosen) => changeView(app, chosen)}
        />
        <Choices
          label={t.options.level.title}
          choices={choicesOf(t.levels)}
          chosen={level}
          onChoose={(chosen) => openLevel(app, chosen)}
        />
        <div class="seed-and-size">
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
        <Choices
          label={t.options.shape.title}
          choices={choicesOf(t.shapes)}
          chosen={recipe?.shape}
          onChoose={(chosen) => changeShape(app, chosen)}
        />
      </div>
      {recipe && <RarerOptions recipe={recipe} />}
    </>
  );
}

function RarerOptions({ recipe }: { recipe: Recipe }): VNode {
  const t = useWords();
  const { algo: _algo, shape: _shape, rules: _rules, challenge, ...twists } = commonOptions;
  return (
    <>
      <Fold title={t.options.algo.title} aside={t.generators[recipe.algo].title}>
        <AlgorithmList recipe={recipe} />
      </Fold>
      <Fold title={t.chooser.outline} aside={outlineTitle(t, recipe.mask)}>
        <OutlinePicker recipe={recipe} />
      </Fold>
      <Fold title={t.chooser.twists}>
        <OptionControls
          options={recipe.rules === 'none' ? twists : { challenge, ...twists }}
          recipe={recipe}
        />
      </Fold>
    </>
  );
}
