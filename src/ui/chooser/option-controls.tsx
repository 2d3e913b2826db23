import type { VNode } from 'preact';
import type { Options } from '../../core/options.ts';
import { refusal, type Recipe } from '../../core/recipe.ts';
import { inWords, type Phrase } from '../../messages/phrase.ts';
import { valueTitle } from '../../messages/titles.ts';
import type { Words } from '../../messages/words.ts';
import { changeRecipe } from '../../store/mazes/recipes.ts';
import { Choices, Select } from '../kit/choices.tsx';
import { Slider, TextField } from '../kit/fields.tsx';
import { useApp, useWords } from '../use-store.ts';

const MOST_CHIPS = 4;
const WIDEST_SLIDER = 100;

/** A control for each of some options of a recipe. */
export function OptionControls({ options, recipe }: { options: Options; recipe: Recipe }): VNode {
  const t = useWords();
  const app = useApp();
  const controls = Object.entries(options).map(([name, option]) => {
    const { title: label, summary } = t.options[name as keyof Words['options']];
    const value = recipe[name as keyof Recipe] ?? option.initial;
    const change = (value: string | number): Promise<void> => changeRecipe(app, { [name]: value });
    let control: VNode;
    let reason: Phrase | undefined;
    if ('choices' in option) {
      const Control = option.choices.length > MOST_CHIPS ? Select : Choices;
      const choices = option.choices.map((id) => ({
        id,
        title: valueTitle(t, id),
      }));
      control = (
        <Control label={label} choices={choices} chosen={String(value)} onChoose={change} />
      );
    } else if (option.most > WIDEST_SLIDER) {
      control = <TextField label={label} value={String(value)} onCommit={change} />;
    } else {
      reason = refusal({ ...recipe, [name]: option.most });
      control = (
        <Slider
          label={label}
          value={Number(value)}
          least={option.least}
          most={option.most}
          disabled={!!reason}
          onCommit={change}
        />
      );
    }
    return (
      <div key={name} class="option">
        {control}
        <p class="muted small">{reason ? t.chooser.notHere(inWords(t, reason)) : summary}</p>
      </div>
    );
  });
  return <>{controls}</>;
}
