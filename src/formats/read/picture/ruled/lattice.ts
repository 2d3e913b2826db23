// Tries lattices on the walls of a picture until one fits.
import type { Bitmap } from '../reading.ts';
import { fitCells } from './cells.ts';
import type { Fit } from './fit.ts';
import { rulingsOf } from './lines.ts';
import { profileOf, type Profile } from './profile.ts';
import { cutOut, transposed, type Sheet } from './sheet.ts';
import type { Ruling } from './sides.ts';
import { straightened } from './straighten.ts';
import { fitTiles } from './tiles.ts';

/** Up to this ratio, walls and corridors are about as wide as each other. */
const ALIKE = 1.4;
/** Where corridors are wider than so many walls, the walls are lines and no tiles. */
const WIDEST_IN_TILES = 3.5;

/** The first fit that leaves nothing unsure, or else the one that leaves least. */
export function findLattice(walls: Bitmap, mayBeAskew = true): Fit | undefined {
  const sheet = cutOut(walls);
  if (!sheet) return undefined;
  let best: Fit | undefined;
  for (const fit of allFits(sheet, mayBeAskew)) {
    if (fit && fit.unsure.length < (best?.unsure.length ?? Infinity)) best = fit;
    if (best?.unsure.length === 0) break;
  }
  return best;
}

function* allFits(sheet: Sheet, mayBeAskew: boolean): Generator<Fit | undefined> {
  yield* fitsOn(sheet);
  if (mayBeAskew) yield* fitsOn(straightened(sheet));
}

function* fitsOn(sheet: Sheet): Generator<Fit | undefined> {
  const flipped = transposed(sheet);
  const profiles = [profileOf(sheet), profileOf(flipped)];
  const wall = Math.min(...profiles.map((profile) => profile.wall));
  const corridor = Math.min(...profiles.map((profile) => profile.corridor));
  if (corridor === Infinity) return;
  const alike = Math.max(wall / corridor, corridor / wall) <= ALIKE;

  function* asCells(): Generator<Fit | undefined> {
    const rulings = profiles.map((profile) => {
      // In a small maze, most rows may run along a wall rather than across one.
      const thickness = profile.wall < 2 * wall + 1 ? profile.wall : wall;
      return rule(profile, thickness, wall + corridor);
    });
    for (const [across, down] of pairs(rulings)) {
      // Thin lines may also be the joints between tiles.
      yield (
        fitCells(sheet, flipped, across, down) ??
        (alike ? undefined : fitTiles(sheet, across, down))
      );
    }
  }
  function* asTiles(): Generator<Fit | undefined> {
    if (corridor > WIDEST_IN_TILES * wall) return;
    // Blur and thresholds make walls spread or shrink.
    const spread = alike ? (wall - corridor) / 2 : 0;
    const tile = Math.min(wall - spread, corridor + spread);
    const rulings = profiles.map((profile) => rule(profile, spread, tile));
    for (const [across, down] of pairs(rulings)) yield fitTiles(sheet, across, down);
  }
  if (!alike) {
    yield* asCells();
    yield* asTiles();
    return;
  }
  // Tiles cannot show a bridge, and would make a junction of it.
  const cells = [...asCells()];
  if (!cells.some((fit) => fit?.reading.grid.plan.crossings)) yield* asTiles();
  yield* cells;
}

function rule(profile: Profile, wall: number, pitch: number): Ruling[] {
  return rulingsOf(profile, wall / 2, pitch).map((lines) => ({ lines, wall: Math.abs(wall) }));
}

/** Each ruling across with each ruling down, those with the fewest cells first. */
function pairs([acrosses, downs]: Ruling[][]): Ruling[][] {
  const size = ([across, down]: Ruling[]): number => across.lines.length * down.lines.length;
  return acrosses
    .flatMap((across) => downs.map((down) => [across, down]))
    .sort((one, other) => size(one) - size(other));
}
