import type { VNode } from 'preact';
import { outlines, type OutlineId } from '../../core/grid/outlines.ts';
import { refusal, type Recipe } from '../../core/recipe.ts';
import { maskByPicture, maskByWord } from '../../input/drawn-masks.ts';
import { inWords } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import { changeOutline } from '../../store/mazes/recipes.ts';
import { FileButton } from '../kit/button.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { TextField } from '../kit/fields.tsx';
import { useApp, useWords } from '../use-store.ts';

export function outlineTitle(t: Words, mask: string): string {
  if (mask === '') return t.chooser.noOutline;
  return Object.hasOwn(outlines, mask) ? t.outlines[mask as OutlineId] : t.chooser.ownOutline;
}

export function OutlinePicker({ recipe }: { recipe: Recipe }): VNode {
  const t = useWords();
  const app = useApp();
  const reason = refusal({ ...recipe, mask: 'heart' });
  if (reason) return <p class="muted">{t.chooser.notHere(inWords(t, reason))}</p>;
  const choices = [{ id: '', title: t.chooser.noOutline }, ...choicesOf(t.outlines)];
  return (
    <>
      <Choices
        label={t.chooser.builtIn}
        choices={choices}
        chosen={recipe.mask}
        onChoose={(chosen) => changeOutline(app, chosen)}
      />
      <TextField
        label={t.chooser.word}
        value=""
        onCommit={(word) => maskByWord(app, word, recipe)}
      />
      <FileButton
        label={t.chooser.picture}
        accept="image/*"
        onFile={(file) => maskByPicture(app, file, recipe)}
      />
    </>
  );
}
