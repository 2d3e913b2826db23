import type { VNode } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { generators } from '../../core/generators/table.ts';
import { shapes } from '../../core/grid/shapes.ts';
import { commonOptions, type Recipe } from '../../core/recipe.ts';
import { levels } from '../../game/levels.ts';
import { changeRecipe, changeShape, openLevel } from '../../store/mazes.ts';
import { showOptions } from '../../store/messages.ts';
import { Button } from '../kit/button.tsx';
import { Fold } from '../kit/card.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { TextField } from '../kit/fields.tsx';
import { useStore } from '../use-store.ts';
import { AlgorithmList } from './algorithm-list.tsx';
import { OptionControls } from './option-controls.tsx';
import './options.css';
import { OutlinePicker, outlineTitle } from './outline-picker.tsx';

/** The recipe, as controls. Every change opens its maze at once. */
export function Options(): VNode {
  const recipe = useStore((state) => state.maze?.recipe);
  const level = useStore((state) => state.origin.level);
  const ref = useRef<HTMLElement>(null);
  // The focus comes here, far from the button that opened this, and goes back with it.
  useLayoutEffect(() => {
    const [panel, opener] = [ref.current!, document.activeElement];
    panel.focus({ preventScroll: true });
    return () => {
      if (panel.contains(document.activeElement) && opener instanceof HTMLElement) opener.focus();
    };
  }, []);
  return (
    <section ref={ref} class="panel options" aria-label="Maze options" tabindex={-1}>
      <div class="card stack">
        <Choices label="Level" choices={choicesOf(levels)} chosen={level} onChoose={openLevel} />
        <div class="seed-and-size">
          <TextField
            label="Seed"
            value={recipe?.seed ?? ''}
            onCommit={(seed) => changeRecipe({ seed })}
          />
          <TextField
            label="Size"
            value={recipe?.size ?? ''}
            placeholder="30x20"
            onCommit={(size) => changeRecipe({ size })}
          />
        </div>
        <Choices
          label="Shape"
          choices={choicesOf(shapes)}
          chosen={recipe?.shape}
          onChoose={changeShape}
        />
      </div>
      {recipe && <RarerOptions recipe={recipe} />}
      <Button label="Done" onClick={() => showOptions(false)} />
    </section>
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
