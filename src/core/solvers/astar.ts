import { cheapestFirst, cheapestFirstScript } from './cheapest-first.ts';
import { estimator } from './estimate.ts';
import type { Solver } from './solver.ts';
import { astarOverStates } from './states/best-first.ts';
import { isAdmissible } from './tuning.ts';
import { keepCompiled } from './workspace.ts';

const byMoves = cheapestFirstScript('astar');
const byCost = cheapestFirstScript('astarCosts');
const tooHigh = cheapestFirstScript('astarTooHigh');

export const astar: Solver = {
  script: byMoves.script,
  overStates: astarOverStates,
  shortest: true,
  mindsCosts: true,
  diagonals: true,
  estimates: 'weighted',

  search(search) {
    const { grid, goals, costs, heuristic, weight, diagonal, trace } = search;
    const estimate = estimator(grid, goals, heuristic);
    const inMoves = !costs && !diagonal && heuristic === 'manhattan' && weight === 1;
    const telling = inMoves || !trace ? byMoves : isAdmissible(search, search) ? byCost : tooHigh;
    const weighted = weight === 1 ? estimate : (cell: number) => weight * estimate(cell);
    keepCompiled(grid, weighted);
    return cheapestFirst(search, telling, weighted);
  },
};
