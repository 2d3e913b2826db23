import { Random } from './core/random.ts';
import { readableSeed } from './core/seeds.ts';

/** A readable seed, picked by chance. It stands outside the core, which leaves nothing to chance. */
export function freshSeed(chance = Math.random()): string {
  return readableSeed(new Random(String(chance), 'seed'));
}
