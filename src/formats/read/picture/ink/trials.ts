// A picture does not say whether its walls are the dark or the light, how pale a wall may be, or
// whether colours are walls. Each answer is tried, likeliest first, until one shows a clear maze.
import { greatest } from '../../../../core/collections/extremes.ts';
import { withoutDarkLines, withoutLightLines } from '../../../masks/brightest.ts';
import { copyOf, countOf, type Mask } from '../../../masks/mask.ts';
import { setPieces, type Piece } from '../../../masks/pieces.ts';
import { figuresIn, type Figure } from './figures.ts';
import { paintOf } from './paint.ts';
import { inkOf, strokesOf } from './strokes.ts';
import { isGrainy, softened, type Tones } from './tones.ts';

/** Shares of the usual line's depth. Pale lines are walls unless they cut the floor to pieces. */
const PALENESSES = [0.18, 0.38, 0.62];
/** A later trial has to be better by this factor. */
const BETTER = 1.07;
/** Trials stop after so many dots, so that a picture without a maze is soon refused. */
const EFFORT = 5e6;

export interface Trial {
  readonly ink: Mask;
  readonly paint: readonly Piece[];
  readonly figures: readonly Figure[];
  readonly main: Figure;
}

export function bestTrial(tones: Tones): Trial | undefined {
  let best: Trial | undefined;
  const isInCrumbs = (): boolean => !best || best.main.likeness < 0.3;
  for (const dark of [tones.thinDark, !tones.thinDark]) {
    let effort = EFFORT / (best ? 3 : 1);
    for (const { ink, paint } of inksOf(versionsOf(tones, dark, isInCrumbs), dark)) {
      effort -= ink.dots.length;
      const figures = figuresIn(ink);
      const main = greatest(figures, ({ likeness, cells }) => likeness ** 2 * Math.sqrt(cells));
      if (main && (!best || meritOf(main) > BETTER * meritOf(best.main)))
        best = { ink, paint, figures, main };
      if (best && isClear(best.main)) return best;
      if (effort < 0) break;
    }
    if (best && isSlender(best.main) && best.main.likeness > 0.7 && !isCarved(best.main)) break;
  }
  return best;
}

function meritOf(figure: Figure): number {
  // A letter may be as flawless as a maze, but is far smaller.
  const size = Math.min(1, figure.cells / figure.joined / 30 || 0) ** 0.4;
  const least = figure.gaps.length === 2 ? 0.55 : 0;
  const usual = figure.gaps.length === 2 && figure.wall < 0.8 * figure.corridor ? 1.25 : 1;
  return usual * figure.likeness * Math.max(least, size) * (isCarved(figure) ? 0.55 : 1);
}

/** A border far thicker than the other walls is more likely the paper round the true ones. */
const isCarved = ({ inset, wall, corridor, gaps }: Figure): boolean =>
  gaps.length !== 2 && inset > 2.5 * wall + 0.2 * corridor + 1;

const isSlender = ({ wall, corridor, cells }: Figure): boolean =>
  wall < 0.7 * corridor && cells > 14;

function isClear(figure: Figure): boolean {
  const { likeness, joined, gaps, cells } = figure;
  if (likeness < 0.7 || isCarved(figure) || joined < 0.985 || gaps.length > 2) return false;
  return isSlender(figure) || (gaps.length === 2 && cells > 30);
}

function* versionsOf(tones: Tones, dark: boolean, isInCrumbs: () => boolean): Generator<Tones> {
  if (isGrainy(tones)) yield softened(tones);
  yield tones;
  // Games rule thin lines between their tiles. Elsewhere such lines are walls.
  if (!isInCrumbs()) return;
  const radius = Math.ceil(tones.pitch / 12);
  const cleared = (dark ? withoutDarkLines : withoutLightLines)(tones, radius);
  yield { ...tones, dots: cleared.dots };
}

function* inksOf(
  versions: Iterable<Tones>,
  dark: boolean,
): Generator<Pick<Trial, 'ink' | 'paint'>> {
  for (const tones of versions) {
    const strokes = strokesOf(tones, dark);
    if (strokes.samples.length === 0) continue;
    const paint = paintOf(tones.colours, strokes);
    let last = Infinity;
    for (const paleness of PALENESSES) {
      const all = inkOf(strokes, paleness);
      const count = countOf(all);
      if (count > 0.99 * last) continue;
      last = count;
      const ink = copyOf(all);
      setPieces(ink, paint, 0);
      const painted = count - countOf(ink);
      yield { ink, paint };
      if (painted > 0.02 * count) yield { ink: all, paint: [] };
    }
  }
}
