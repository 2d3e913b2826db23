import type { VNode } from 'preact';
import { outlines, type OutlineId } from '../../core/grid/outlines.ts';
import { refusal, type Recipe } from '../../core/recipe.ts';
import { maskByPicture, maskByWord } from '../../input/drawn-masks.ts';
import { changeOutline } from '../../store/mazes/recipes.ts';
import { FileButton } from '../kit/button.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { TextField } from '../kit/fields.tsx';
import { useApp } from '../use-store.ts';

export function outlineTitle(mask: string): string {
  if (mask === '') return 'None';
  return Object.hasOwn(outlines, mask) ? outlines[mask as OutlineId].title : 'Your own';
}

export function OutlinePicker({ recipe }: { recipe: Recipe }): VNode {
  const app = useApp();
  const reason = refusal({ ...recipe, mask: 'heart' });
  if (reason) return <p class="muted">Not here: {reason}.</p>;
  const choices = [{ id: '', title: 'None' }, ...choicesOf(outlines)];
  return (
    <>
      <Choices
        label="Built in"
        choices={choices}
        chosen={recipe.mask}
        onChoose={(chosen) => changeOutline(app, chosen)}
      />
      <TextField
        label="A word or name"
        value=""
        onCommit={(word) => maskByWord(app, word, recipe)}
      />
      <FileButton
        label="From a picture…"
        accept="image/*"
        onFile={(file) => maskByPicture(app, file, recipe)}
      />
    </>
  );
}
