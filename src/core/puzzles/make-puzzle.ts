import { say } from '../../messages/phrase.ts';
import { InputError } from '../errors.ts';
import { hasSlot, slotsOf } from '../grid/slots.ts';
import type { Maze } from '../maze.ts';
import type { Random } from '../random.ts';
import type { RulesId } from '../rules/table.ts';
import { defineScript, type Tracer } from '../trace/script.ts';
import { climb, type Aim } from './climb.ts';
import { addLocks } from './locks.ts';

const { script, line } = defineScript(
  { id: 'puzzle' },
  { loop: {}, search: {}, keep: {}, open: { wall: 'open' }, close: { wall: 'close' } },
);

const ICE: Aim = {
  rules: 'ice',
  fewest: 5,
  most: (cells) => 9 * Math.sqrt(cells),
  forgiving: true,
};
const MINOTAUR: Aim = {
  rules: 'minotaur',
  fewest: 7,
  most: (cells) => Math.min(4 * cells, 34 * Math.sqrt(cells)),
};

type Maker = (carved: Maze, challenge: number, random: Random) => Maze | undefined;

const makers: Readonly<Record<RulesId, Maker>> = {
  keys: addLocks,
  ice: (carved, challenge, random) => climb(carved, ICE, challenge, random),
  minotaur: (carved, challenge, random) => climb(carved, MINOTAUR, challenge, random),
};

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
  const made = grid.cellCount > 3 ? makers[rules](carved, challenge, random) : undefined;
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
