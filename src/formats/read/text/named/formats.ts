import type { Reading } from '../../ends.ts';
import type { Key } from '../legend/key.ts';
import type { TextLine } from '../lines.ts';
import { readCellList } from './cell-list.ts';
import { readMovingAi } from './moving-ai.ts';
import { refusePortals } from './portals.ts';
import { readPyamaze } from './pyamaze.ts';
import { readShadedBoxes } from './shaded-boxes.ts';
import { readTerrain } from './terrain.ts';
import { readWallBits } from './wall-bits.ts';

/** Reads the lines of a file in one format. Gives nothing for any other text. */
type Format = (lines: readonly TextLine[], key: Key) => Reading | undefined;

/** The formats that are known by their content, in the order in which they are tried. */
export const FORMATS: readonly Format[] = [
  readTerrain,
  readMovingAi,
  readPyamaze,
  readCellList,
  readWallBits,
  readShadedBoxes,
  refusePortals,
];
