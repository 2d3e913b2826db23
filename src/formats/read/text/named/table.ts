import { readCellList } from './cell-list.ts';
import type { Format } from './format.ts';
import { readMovingAi } from './moving-ai.ts';
import { refusePortals } from './portals.ts';
import { readPyamaze } from './pyamaze.ts';
import { readShadedBoxes } from './shaded-boxes.ts';
import { readWallBits } from './wall-bits.ts';

/** The formats that are known by their content, in the order in which they are tried. */
export const FORMATS: readonly Format[] = [
  readMovingAi,
  readPyamaze,
  readCellList,
  readWallBits,
  readShadedBoxes,
  refusePortals,
];
