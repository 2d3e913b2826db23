// The lines of a lattice in one direction. Their spacing may drift, as it does in perspective.
import { greatest } from '../../../../core/collections/extremes.ts';
import { clamp } from '../../../../core/grid/geometry.ts';
import { centreOfMass, peaksOf, type Peak, type Profile } from './profile.ts';

/** Places are counted in parts of a dot. */
const PARTS = 4;
/** With fewer lines in sight than this, there may be others that happen to hold no wall. */
const FEW = 7;

/**
 * The ways to rule a profile, coarsest first. Edges of ink lie `inset` either side of a line, and
 * lines lie at least about `least` apart.
 */
export function rulingsOf(profile: Profile, inset: number, least: number): number[][] {
  const votes = new Float64Array(profile.rises.length * PARTS);
  for (let at = 0; at < profile.rises.length; at++) {
    votes[Math.round((at + inset) * PARTS)] += profile.rises[at];
    votes[Math.round((at - inset) * PARTS)] += profile.falls[at];
  }
  const peaks = peaksOf(votes, 0.5 * least * PARTS);
  if (peaks.length < 2) return [];
  const { from, pitch } = usualStep(peaks);
  const [first, last] = [(profile.first + inset) * PARTS, (profile.last - inset) * PARTS];
  return (peaks.length < FEW ? [1, 2, 3] : [1])
    .map((parts) => pitch / parts)
    .filter((step) => step > 0.55 * least * PARTS)
    .map((step) => [
      ...follow(votes, from, -step, first).reverse(),
      from,
      ...follow(votes, from, step, last),
    ])
    .map((lines) => lines.map((at) => at / PARTS));
}

/** The usual step between peaks, and a strong peak near the middle from which that step is taken. */
function usualStep(peaks: readonly Peak[]): { from: number; pitch: number } {
  const steps = peaks.slice(1).map((peak, at) => ({
    from: peaks[at].at,
    length: peak.at - peaks[at].at,
    weight: Math.min(peak.weight, peaks[at].weight),
  }));
  steps.sort((one, other) => one.length - other.length);
  let ahead = 0.4 * steps.reduce((sum, { weight }) => sum + weight, 0);
  const median = steps.find(({ weight }) => (ahead -= weight) < 0)!.length;
  const alike = steps.filter(
    ({ length }) => Math.abs(length - median) <= 0.2 * median + (median > PARTS ? PARTS : 0),
  );
  const mean = (value: (step: (typeof steps)[0]) => number): number =>
    alike.reduce((sum, step) => sum + value(step) * step.weight, 0) /
    alike.reduce((sum, step) => sum + step.weight, 0);
  const [pitch, middle] = [mean(({ length }) => length), mean(({ from }) => from)];
  const merit = ({ from, weight }: (typeof steps)[0]): number =>
    weight / (2 * pitch + Math.abs(from - middle));
  return { from: greatest(alike, merit)!.from, pitch };
}

/** Steps from line to line as far as `end`, and settles on the votes near each. */
function follow(votes: Float64Array, from: number, firstStep: number, end: number): number[] {
  const lines = [];
  let [at, step] = [from, firstStep];
  while ((end - at) / step > 0.4 && step / firstStep > 0.3) {
    const [expected, reach] = [at + step, 0.35 * Math.abs(step)];
    const found = centreOfMass(votes, expected - reach, expected + reach);
    const miss = found.weight > 0 ? found.at - expected : 0;
    lines.push(expected + miss);
    // Where a step is a few dots, a miss is mostly rounding.
    const trust = Math.min(1, 0.3 + Math.abs(step) / (12 * PARTS));
    at = expected + trust * miss;
    step += 0.3 * trust * trust * miss;
  }
  return lines;
}

/** The place of a line whose number may have a fraction, or lie beyond the ends. */
export function lineAt(lines: readonly number[], number: number): number {
  const before = clamp(Math.floor(number), 0, lines.length - 2);
  return lines[before] + (lines[before + 1] - lines[before]) * (number - before);
}

/** True where no step differs from the one before by more than rounding and a little drift. */
export function isEven(lines: readonly number[]): boolean {
  const steps = lines.slice(1).map((line, at) => line - lines[at]);
  return steps.every((step, at) => at === 0 || Math.abs(step - steps[at - 1]) <= 1 + 0.3 * step);
}

/** The mean step. */
export function pitchOf(lines: readonly number[]): number {
  return (lines.at(-1)! - lines[0]) / (lines.length - 1);
}
