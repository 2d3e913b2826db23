// Once the cells are known, a mark is a cell whose colour hardly any other has.
import type { Point } from '../../../../core/grid/geometry.ts';
import { apart, dotAt } from '../../../masks/mask.ts';
import { readTiles } from '../../tiles.ts';
import { ALIKE, differ, tintOf, vividness, type Colour } from '../ink/colours.ts';
import { withRoles } from '../ink/marks.ts';
import type { Sight, Sign } from '../ink/sight.ts';
import type { Pixels } from '../reading.ts';
import type { Fit } from './fit.ts';
import type { Mapping } from './sheet.ts';

/** A colour that more cells have is the floor's, a wall's or a search's. */
const FEW = 4;
/** With more odd cells than this, the picture is just colourful. */
const MOST_ODD = 48;
const MOST_CELLS = 100_000;
/** Where a cell is sampled, in cells from its centre. */
const SAMPLES = [-0.16, 0, 0.16];

interface Standout extends Sign {
  readonly cell: number;
  /** False where it is only lighter or darker than the other cells, as dirt and shade are. */
  readonly isTinted: boolean;
}

/** The sight with the cells that stand out among its marks. `counts` takes points of the maze. */
export function withStandouts(
  sight: Sight,
  fit: Fit,
  pixels: Pixels,
  counts: (point: Point) => boolean,
): { sight: Sight; fit: Fit } {
  const { grid, gaps } = fit.reading;
  const odd = standoutsOf(fit, pixels, sight.corridor / 2).filter(
    ({ cell, isTinted }) => (isTinted || grid.has(cell)) && counts(grid.layout.centre(cell)),
  );
  const tinted = odd.filter(({ isTinted }) => isTinted);
  const isAmong = (mark: Sign, others: readonly Sign[]): boolean =>
    others.some(({ centre, radius }) => apart(centre, mark.centre) < radius + 2 * mark.radius);
  const marked = (marks: readonly Sign[]): Sight => ({ ...sight, marks });
  if (sight.marks.some(({ role }) => role)) {
    const missed = tinted.filter((mark) => !isAmong(mark, sight.marks));
    return { sight: marked([...sight.marks, ...missed]), fit };
  }
  if (tinted.length === 2) {
    return { sight: marked(withRoles(tinted, tinted, false)), fit: withFloor(fit, tinted) };
  }
  const shown = gaps.length === 2 ? tinted : odd;
  if (shown.length === 0) return { sight, fit };
  const all = [...shown, ...sight.marks.filter((mark) => !isAmong(mark, shown))];
  const areOnFloor = shown.every(({ cell }) => grid.has(cell));
  return { sight: marked(areOnFloor ? withRoles(all, tinted, gaps.length === 0) : all), fit };
}

/** The fit with floor under its ends, where just two tiles have a colour of their own. */
export function withFloorAtEnds(fit: Fit, pixels: Pixels): Fit {
  const tinted = standoutsOf(fit, pixels, 0).filter(({ isTinted }) => isTinted);
  return tinted.length === 2 ? withFloor(fit, tinted) : fit;
}

/** An end in a dark colour is easily taken for a tile of wall. */
function withFloor(fit: Fit, ends: readonly Standout[]): Fit {
  const { grid } = fit.reading;
  if (ends.every(({ cell }) => grid.has(cell))) return fit;
  const floor = grid.plan.mask!.slice();
  for (const { cell } of ends) floor[cell] = 1;
  return { ...fit, reading: readTiles({ ...grid.plan, floor }) };
}

function standoutsOf(
  { reading: { grid }, place }: Fit,
  pixels: Pixels,
  radius: number,
): Standout[] {
  if (grid.size > MOST_CELLS) return [];
  const groups = new Map<number, { colour: Colour; cells: number[] }>();
  for (let cell = 0; cell < grid.size; cell++) {
    if (!grid.plan.solid && !grid.has(cell)) continue;
    const colour = colourAt(pixels, place, grid.layout.centre(cell));
    const key = colour.reduce((bits, part) => (bits << 5) | (part >> 3), 0);
    if (!groups.has(key)) groups.set(key, { colour, cells: [] });
    groups.get(key)!.cells.push(cell);
  }
  const all = [...groups.values()].sort((one, other) => other.cells.length - one.cells.length);
  const few = Math.min(FEW, grid.cellCount / 4);
  const rare = all.filter(({ colour }) => {
    let alike = 0;
    return all.every(
      (other) => (alike += differ(colour, other.colour) < ALIKE ? other.cells.length : 0) <= few,
    );
  });
  const usual = all.filter((group) => !rare.includes(group));
  const found = rare.flatMap(({ colour, cells }) => {
    const isTinted = usual.every(
      (other) => differ(tintOf(colour), tintOf(other.colour)) > ALIKE / 2,
    );
    const isColoured = vividness(colour) > ALIKE / 2;
    return cells.map((cell) => {
      const centre = place(grid.layout.centre(cell));
      return { cell, centre, radius, colour, isTinted: isTinted && isColoured };
    });
  });
  // A mark may spread over several cells.
  const continues = (one: Standout, other: Standout): boolean =>
    grid.layout.distance(one.cell, other.cell) === 1 && differ(one.colour, other.colour) < ALIKE;
  if (found.length > MOST_ODD) return [];
  return found.filter((one, at) => !found.slice(0, at).some((other) => continues(one, other)));
}

/** The middle value of each channel, so that a thin line through a cell does not count. */
export function colourAt(pixels: Pixels, place: Mapping, { x, y }: Point): Colour {
  const { data } = pixels;
  const samples = SAMPLES.flatMap((down) =>
    SAMPLES.map((across) => 4 * dotAt(pixels, place({ x: x + across, y: y + down }))),
  );
  const part = (channel: number): number =>
    samples
      .map((at) => 255 - ((255 - data[at + channel]) * data[at + 3]) / 255)
      .sort((one, other) => one - other)[samples.length >> 1];
  return [part(0), part(1), part(2)];
}
