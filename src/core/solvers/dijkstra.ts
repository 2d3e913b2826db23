import { cheapestFirst, cheapestFirstScript } from './cheapest-first.ts';
import type { Solver } from './solver.ts';

const telling = cheapestFirstScript('dijkstra');

export const dijkstra: Solver = {
  script: telling.script,
  shortest: true,
  mindsCosts: true,
  diagonals: true,

  search: (search) => cheapestFirst(search, telling, () => 0),
};
