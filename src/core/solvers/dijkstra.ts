import { cheapestFirst, cheapestFirstScript } from './cheapest-first.ts';
import type { Solver } from './solver.ts';

const telling = cheapestFirstScript('dijkstra');
const noEstimate = (): number => 0;

export const dijkstra: Solver = {
  script: telling.script,
  shortest: true,
  mindsCosts: true,
  diagonals: true,

  search: (search) => cheapestFirst(search, telling, noEstimate),
};
