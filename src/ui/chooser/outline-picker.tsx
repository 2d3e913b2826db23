import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { outlines, type OutlineId } from '../../core/grid/outlines.ts';
import type { Maze } from '../../core/maze.ts';
import { refusal } from '../../core/recipe.ts';
import { drawText, readPixels } from './drawn-masks.ts';
import { inWords } from '../../messages/phrase.ts';
import type { Words } from '../../messages/words.ts';
import {
  changeOutline,
  offerFigure,
  outlineWord,
  recipeUnder,
  type Offer,
} from '../../store/mazes/outlines.ts';
import { wordOf } from '../../store/storage/outline-words.ts';
import { FileButton } from '../kit/button.tsx';
import { Fold } from '../kit/card.tsx';
import { Choices, choicesOf } from '../kit/choices.tsx';
import { TextField } from '../kit/fields.tsx';
import { useApp, useWords } from '../use-store.ts';
import { FigureOffer } from './figure-offer.tsx';

/** A card for the chooser and for Make. A picture that is dropped on it unfolds it. */
export function OutlinePicker({ maze }: { maze: Maze }): VNode {
  const t = useWords();
  const app = useApp();
  const [lastTyped, setLastTyped] = useState('');
  const [offer, setOffer] = useState<Offer>();
  const [drops, setDrops] = useState(0);
  const recipe = recipeUnder(maze);
  const reason = refusal({ ...recipe, mask: 'heart' });
  const mask = maze.recipe?.mask ?? (maze.grid.plan.mask ? undefined : '');

  const word = wordOf(app, recipe.mask) ?? lastTyped;
  const takePicture = async (file: File): Promise<void> =>
    setOffer(await offerFigure(app, file, readPixels));
  const takeDrop = (event: DragEvent): void => {
    const file = event.dataTransfer?.files[0];
    if (!file) return;
    // The page would open it as a maze.
    event.stopPropagation();
    event.preventDefault();
    setDrops(drops + 1);
    if (!reason) void takePicture(file);
  };
  const takeWord = (typed: string): Promise<void> => {
    setLastTyped(typed);
    setOffer(undefined);
    return outlineWord(app, typed, drawText);
  };

  return (
    <div onDrop={takeDrop}>
      <Fold key={drops} title={t.chooser.outline} aside={titleOf(t, mask)} unfolded={drops > 0}>
        {reason ? (
          <p class="muted">{t.chooser.notHere(inWords(t, reason))}</p>
        ) : (
          <>
            <Choices
              label={t.chooser.builtIn}
              choices={[{ id: '' as const, title: t.chooser.noOutline }, ...choicesOf(t.outlines)]}
              chosen={mask as OutlineId | undefined}
              onChoose={(chosen) => changeOutline(app, chosen)}
            />
            <TextField label={t.chooser.word} value={word} repeats onCommit={takeWord} />
            <FileButton label={t.chooser.picture} accept="image/*" onFile={takePicture} />
            {offer && <FigureOffer offer={offer} recipe={recipe} onChange={setOffer} />}
          </>
        )}
      </Fold>
    </div>
  );
}

function titleOf(t: Words, mask?: string): string {
  if (mask === '') return t.chooser.noOutline;
  const isBuiltIn = mask && Object.hasOwn(outlines, mask);
  return isBuiltIn ? t.outlines[mask as OutlineId] : t.chooser.ownOutline;
}
