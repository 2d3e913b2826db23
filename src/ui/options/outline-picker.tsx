import type { VNode } from 'preact';
import { outlines, type OutlineId } from '../../core/grid/outlines.ts';
import { refusal, type Recipe } from '../../core/recipe.ts';
import { maskByPicture, maskByWord } from '../../store/drawn-masks.ts';
import { changeOutline } from '../../store/mazes.ts';
import { FileButton } from '../kit/button.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { TextField } from '../kit/fields.tsx';

export function outlineTitle(mask: string): string {
  if (mask === '') return 'None';
  return Object.hasOwn(outlines, mask) ? outlines[mask as OutlineId].title : 'Your own';
}

export function OutlinePicker({ recipe }: { recipe: Recipe }): VNode {
  const reason = refusal({ ...recipe, mask: 'heart' });
  if (reason) return <p class="muted">Not here: {reason}.</p>;
  const choices = [{ id: '', title: 'None' }, ...choicesOf(outlines)];
  return (
    <>
      <Choices label="Built in" choices={choices} chosen={recipe.mask} onChoose={changeOutline} />
      <TextField label="A word or name" value="" onCommit={(word) => maskByWord(word, recipe)} />
      <FileButton
        label="From a picture…"
        accept="image/*"
        onFile={(file) => maskByPicture(file, recipe)}
      />
    </>
  );
}
