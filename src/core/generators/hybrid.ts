import { slotsOf } from '../grid/slots.ts';
import { span } from '../options.ts';
import { defineScript } from '../trace/script.ts';
import { carveChambers, inner } from './chambers.ts';
import { divide } from './division.ts';
import { defineGenerator } from './generator.ts';
import { cutOptions, regionsOf } from './regions/cuts.ts';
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
      const innerWays = passages[cell] & regions.within[cell];
      for (const way of slotsOf(innerWays)) {
        grid.close(passages, cell, way);
        trace?.step(line.fill, cell, way);
      }
    }

    carveChambers(carving, regions, chambers, options.inner);
  },
});
