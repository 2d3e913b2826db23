import { grouped } from '../numbers.ts';
import { counted } from './grammar.ts';

export const terrains = {
  ground: 'Ground',
  forest: 'Forest',
  swamp: 'Swamp',
  /** Other costs have no name, and a legend gives only their numbers. */
  rough: '',
};

export const costs = {
  total: (cost: number) => `cost ${grouped(cost)}`,
  band: (name: string, least: number, most: number) =>
    `${name} ${grouped(least)}${most > least ? `–${grouped(most)}` : ''}`.trim(),
  aim: 'Find the cheapest way. A step costs 1, or:',
  printedAim: 'Find the cheapest way. A step costs 1, or as shown for the cell that it enters:',
  won: (cost: number, least?: number) => {
    if (least === undefined) return `Cost ${grouped(cost)}.`;
    return least === cost
      ? `Cost ${grouped(cost)}, the cheapest possible.`
      : `Cost ${grouped(cost)}; the cheapest way costs ${grouped(least)}.`;
  },
  cheapest: 'Cheapest path',
  costliestAt: (place: string, cost: number) =>
    `Your costliest wrong turn, at ${place}, added ${grouped(cost)} to the cost.`,
  solvable: (cost: number, moves: number) =>
    `Solvable at cost ${grouped(cost)}, in ${counted(moves, 'move')}.`,
  here: (cost: number) => `This cell costs ${grouped(cost)}.`,
  exit: (keys: string, cost: number) => `${keys} (costs ${grouped(cost)})`,
  laid: 'Terrain laid.',
  noRules: 'A maze with terrain cannot have rules.',
};
