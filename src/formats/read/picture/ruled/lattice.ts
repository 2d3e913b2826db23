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
/** A joint between tiles is at most this share of one. */
const JOINT = 0.25;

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
  // In a small maze, most rows may run along a wall rather than across one.
  const lattices = pairs(
    profiles.map((profile) =>
      rule(profile, profile.wall < 2 * wall + 1 ? profile.wall : wall, wall + corridor),
    ),
  );
  if (!alike) {
    for (const [across, down] of lattices) {
      yield fitCells(sheet, flipped, across, down);
      // Thin lines may also be the joints between tiles.
      if (wall < JOINT * corridor) yield fitTiles(sheet, across, down);
    }
    return;
  }
  const cells = lattices.map(([across, down]) => fitCells(sheet, flipped, across, down));
  // Tiles cannot show a bridge, and would make a junction of it.
  if (!cells.some((fit) => fit?.reading.grid.plan.crossings)) {
    // Blur and thresholds make walls spread or shrink.
    const spread = (wall - corridor) / 2;
    const rulings = profiles.map((profile) => rule(profile, spread, wall - spread));
    for (const [across, down] of pairs(rulings)) yield fitTiles(sheet, across, down);
  }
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
