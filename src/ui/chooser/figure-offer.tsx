import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import { generateMaze } from '../../core/generate.ts';
import { readRecipe, type Recipe } from '../../core/recipe.ts';
import { figureOutline } from '../../formats/outline/cells.ts';
import { acceptOffer, type Offer } from '../../store/mazes/outlines.ts';
import { attemptOf } from '../../store/play/attempt.ts';
import { runScene } from '../../store/views/scenes.ts';
import { Button } from '../kit/button.tsx';
import { Slider, Toggle } from '../kit/fields.tsx';
import { MazePicture } from '../kit/maze-picture.tsx';
import { usePictureWords } from '../picture/words.ts';
import { useApp } from '../use-store.ts';
import './figure-offer.css';

const SIDE = 200;
/** More cells than the slider's most would not show in the preview. */
const SPANS = { least: 12, most: 100 };

interface FigureOfferProps {
  readonly offer: Offer;
  readonly recipe: Recipe;
  /** Without an offer once it is used or turned down. */
  readonly onChange: (offer?: Offer) => void;
}

/** The figure of a picture as a maze, to be adjusted before it is used. */
export function FigureOffer({ offer, recipe: { shape }, onChange }: FigureOfferProps): VNode {
  const t = usePictureWords();
  const app = useApp();
  const ref = useRef<HTMLDivElement>(null);
  const { figure, span, suggested, withDetails } = offer;
  const scene = useMemo(() => {
    const outline = figureOutline(figure, shape, Math.min(span, SPANS.most), withDetails);
    const maze = generateMaze(readRecipe({ seed: 'clew', ...outline }));
    return runScene(attemptOf({ maze, record: {} }).run);
  }, [offer, shape]);
  useEffect(() => void ref.current!.scrollIntoView({ block: 'nearest' }), [figure]);
  const accept = (): Promise<void> => {
    onChange();
    return acceptOffer(app, offer);
  };
  return (
    <div ref={ref} class="stack figure-offer">
      <MazePicture scene={scene} width={SIDE} height={SIDE} label={t.outline.preview} />
      <Slider
        label={t.outline.span}
        value={span}
        least={SPANS.least}
        most={Math.max(SPANS.most, span)}
        onCommit={(chosen) => onChange({ ...offer, span: chosen })}
      />
      {span < suggested && <p class="muted small">{t.outline.suggested(suggested)}</p>}
      {figure.details.dots.includes(1) && (
        <Toggle
          label={t.outline.details}
          on={withDetails}
          onChange={(on) => onChange({ ...offer, withDetails: on })}
        />
      )}
      <div class="button-row">
        <Button label={t.outline.use} look="primary" onClick={accept} />
        <Button label={t.outline.discard} onClick={() => onChange()} />
      </div>
    </div>
  );
}
