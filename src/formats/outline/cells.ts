// From a figure to the cells of a maze.
import { fitInto } from '../../core/grid/geometry.ts';
import { Grid, layOut, type GridPlan } from '../../core/grid/grid.ts';
import { encodeMask } from '../../core/grid/mask-text.ts';
import { joinPieces } from '../../core/grid/pieces.ts';
import type { ShapeId } from '../../core/grid/shapes.ts';
import { planOf } from '../../core/recipe.ts';
import { sizeToCover } from '../../game/sizes.ts';
import { either, grown, shrunk, without } from '../masks/areas.ts';
import { countOf, forEachWithin, longSide, type Mask } from '../masks/mask.ts';
import { edgeLength, maskOf, piecesOf } from '../masks/pieces.ts';

/** Two masks of one size, cropped to the body. */
export interface Figure {
  readonly body: Mask;
  /** What may be cut out of the body, such as eyes. */
  readonly details: Mask;
}

/** The parts of a recipe that give a maze an outline. */
export interface Outline {
  readonly shape: ShapeId;
  readonly size: string;
  readonly mask: string;
}

/** Cells along the longer side of a figure. */
const MOST_SUGGESTED = 48;
/** How many cells it takes to show the breadth of a limb, and a detail. */
const [LIMB_CELLS, DETAIL_CELLS] = [4.5, 3.5];
/** With fewer cells than this, any figure is a lump. */
const LEAST_CELLS = 480;
/** The largest few details tell what a figure is. */
const TELLING_DETAILS = 3;

/** The fewest cells along its longer side at which a figure can be recognised. */
export function suggestedSpan({ body, details }: Figure): number {
  const edge = piecesOf(body, 'corners').reduce((sum, piece) => sum + edgeLength(piece, body), 0);
  const telling = piecesOf(details, 'corners')
    .map(({ dots }) => Math.sqrt(dots.length) / DETAIL_CELLS)
    .sort((one, other) => other - one)
    .slice(0, TELLING_DETAILS);
  const area = countOf(body);
  const cell = Math.min(Math.sqrt(area / LEAST_CELLS), area / edge / LIMB_CELLS, ...telling);
  const span = Math.round(Math.max(body.width, body.height) / cell);
  return Math.min(span, MOST_SUGGESTED);
}

/** A figure on a grid that is `span` cells along its longer side. */
export function figureOutline(
  { body, details }: Figure,
  shape: ShapeId,
  span: number,
  withDetails: boolean,
): Outline {
  const { width, height } = body;
  const zoom = span / Math.max(width, height);
  const plan = planOf({ shape, size: sizeToCover(shape, width * zoom, height * zoom) });
  const layout = layOut(plan);
  const fit = fitInto(layout, { left: 0, top: 0, right: width, bottom: height });
  const large = piecesOf(details, 'corners').filter((piece) => longSide(piece) > fit.scale);
  const holes = maskOf(withDetails ? large : [], body);
  // A hole keeps off the rim, or it would be a notch.
  const figure = without(
    boldened(body, fit.scale),
    without(boldened(holes, fit.scale), without(body, shrunk(body, fit.scale))),
  );
  const cells = new Uint8Array(layout.size).map((_, cell) => {
    const { x, y } = layout.centre(cell);
    const centre = { x: fit.x + x * fit.scale, y: fit.y + y * fit.scale };
    let votes = 0;
    forEachWithin(figure, centre, Math.max(0.75, fit.scale / 2), (dot) => {
      votes += figure.dots[dot] ? 1 : -1;
    });
    return Number(votes > 0);
  });
  return outlineOf(plan, cells);
}

/** Joins the cells now, so that the links stay where they are at any other size. */
export function outlineOf(plan: GridPlan, cells: Uint8Array): Outline {
  const { shape, columns, rows } = plan;
  joinPieces(new Grid(plan), cells);
  return { shape, size: `${columns}x${rows}`, mask: encodeMask(cells, columns, rows) };
}

/** Widens whatever is thinner than a cell, such as a tail or a smile, which would fall between cells. */
function boldened(mask: Mask, cell: number): Mask {
  const thin = without(mask, grown(shrunk(mask, cell / 2), cell));
  return either(mask, grown(thin, 0.45 * cell));
}
