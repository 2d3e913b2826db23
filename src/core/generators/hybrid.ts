import { slotsOf } from '../grid/slots.ts';
import { span } from '../options.ts';
import { defineScript } from '../trace/script.ts';
import { carveChambers, inner } from './chambers.ts';
import { cutOptions, divide, regionsOf } from './division.ts';
import { defineGenerator } from './generator.ts';
import type { Region } from './regions/regions.ts';

const { script, line } = defineScript(
  { id: 'hybrid' },
  {
    divide: {},
    fill: { wall: 'close' },
    carve: {},
  },
);

export const hybrid = defineGenerator({
  script,
  options: {
    ...cutOptions,
    chamber: span(2, 8),
    inner,
  },
  addsWalls: true,

  carve(carving, options) {
    const { grid, passages, trace } = carving;
    const regions = regionsOf(grid);
    const chambers: Region[] = [];
    divide(carving, regions, options.chamber, options, (chamber) => chambers.push(chamber));

    trace?.phase(script);
    for (let cell = 0; cell < grid.size; cell++) {
      for (const slot of slotsOf(passages[cell] & regions.within[cell])) {
        grid.close(passages, cell, slot);
        trace?.step(line.fill, cell, slot);
      }
    }
    carveChambers(carving, regions, chambers, options.inner);
  },
});
