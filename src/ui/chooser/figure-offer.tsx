import type { VNode } from 'preact';
import { useEffect, useMemo, useRef } from 'preact/hooks';
import type { Grid } from '../../core/grid/grid.ts';
import { gridFor } from '../../core/recipe-grid.ts';
import { readRecipe, type Recipe } from '../../core/recipe.ts';
import { figureOutline } from '../../formats/outline/cells.ts';
import { acceptOffer, type Offer } from '../../store/mazes/outlines.ts';
import { Button } from '../kit/button.tsx';
import { Slider, Toggle } from '../kit/fields.tsx';
import { useApp, useWords } from '../use-store.ts';
import './figure-offer.css';

/** More cells than the slider's most would not show in the preview. */
const SPANS = { least: 12, most: 100 };

interface FigureOfferProps {
  readonly offer: Offer;
  readonly recipe: Recipe;
  /** Without an offer once it is used or turned down. */
  readonly onChange: (offer?: Offer) => void;
}

/** The figure of a picture in cells, to be adjusted before it is used. */
export function FigureOffer({ offer, recipe: { shape }, onChange }: FigureOfferProps): VNode {
  const t = useWords();
  const app = useApp();
  const ref = useRef<HTMLDivElement>(null);
  const { figure, span, suggested, withDetails } = offer;
  const grid = useMemo(() => {
    const outline = figureOutline(figure, shape, Math.min(span, SPANS.most), withDetails);
    return gridFor(readRecipe({ seed: 'any', ...outline }));
  }, [offer, shape]);
  useEffect(() => {
    ref.current!.scrollIntoView({ block: 'nearest' });
  }, [figure]);
  const accept = (): Promise<void> => {
    onChange();
    return acceptOffer(app, offer);
  };
  return (
    <div ref={ref} class="stack figure-offer">
      <Cells grid={grid} label={t.outline.preview} />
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

/** Solid, since the walls of a maze this small would hide its outline. */
function Cells({ grid, label }: { grid: Grid; label: string }): VNode {
  const { layout } = grid;
  let path = '';
  for (let cell = 0; cell < grid.size; cell++) {
    for (let slot = 0; grid.has(cell) && slot < layout.sides(cell); slot++) {
      const { x, y } = layout.corner(cell, slot);
      path += `${slot ? 'L' : 'M'}${x.toFixed(2)} ${y.toFixed(2)}`;
    }
  }
  return (
    <svg viewBox={`0 0 ${layout.width} ${layout.height}`} role="img" aria-label={label}>
      <path d={path} />
    </svg>
  );
}
