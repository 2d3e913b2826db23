import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import { hasSlot, slotsOf } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import type { Random } from '../random.ts';
import { ruleSets, type RulesId } from '../rules/table.ts';
import { defineScript, type Tracer } from '../trace/script.ts';
import { climb } from './climb.ts';
import { addLocks } from './locks.ts';

const { script, line } = defineScript(
  { id: 'puzzle' },
  { loop: {}, search: {}, keep: {}, open: { wall: 'open' }, close: { wall: 'close' } },
);

/**
 * Turns a maze into a fair puzzle, telling `trace` of the walls that it moves.
 * @throws InputError where the cells leave no room for one, as in a single row of ice.
 */
export function makePuzzle(
  carved: Maze,
  rules: RulesId,
  challenge: number,
  random: Random,
  trace?: Tracer,
): Maze {
  const { grid } = carved;
  const { aim } = ruleSets[rules];
  const made =
    grid.cellCount > 3 &&
    (aim
      ? climb(carved, { ...aim, rules }, challenge, random)
      : addLocks(carved, challenge, random));
  if (!made) throw new InputError(say.puzzles.noRoom(say.ruleNames[rules]()));
  trace?.phase(script);
  for (let cell = 0; trace && cell < grid.size; cell++) {
    for (const slot of slotsOf(carved.passages[cell] ^ made.passages[cell])) {
      if (grid.neighbour(cell, slot) < cell) continue;
      trace.step(hasSlot(made.passages[cell], slot) ? line.open : line.close, cell, slot);
    }
  }
  return made;
}
