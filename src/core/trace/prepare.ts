import type { Grid } from '../grid/grid.ts';
import { Cursor, type Timeline } from './cursor.ts';
import { indexList } from './list-index.ts';
import { recordMerges } from './merges.ts';
import { recordNesting } from './nesting.ts';
import { colourSets } from './set-colouring.ts';
import type { Trace } from './trace.ts';
import { indexValues } from './values.ts';

/** Works out all that it takes to seek in a trace. The page leaves this, and its code, to a worker. */
export function prepareTimeline(grid: Grid, trace: Trace): Timeline {
  const hasSets = trace.phases.some(({ script }) => script.sets);
  const merges = hasSets ? (trace.merges ?? recordMerges(grid, trace)) : undefined;
  return Cursor.rehearse(grid, {
    trace,
    valueIndex: indexValues(trace),
    listIndex: indexList(grid, trace),
    merges,
    setColours: merges && colourSets(grid, merges),
    nesting: recordNesting(grid, trace),
  });
}
