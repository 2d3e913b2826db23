import { slotsOf } from '../grid/slots.ts';
import { span } from '../options.ts';
import { defineScript } from '../trace/script.ts';
import { carveChambers, inner } from './chambers.ts';
import type { Chart } from './chart.ts';
import { defineGenerator } from './generator.ts';
import { Regions } from './regions.ts';
import { wallAt, wallCell, wallSlot } from './walls.ts';

const { script, line } = defineScript(
  { title: 'Tiled', sets: true },
  {
    split: { code: 'split the grid into equal blocks' },
    carve: { code: 'carve each block on its own' },
    loop: { code: 'for walls between blocks, shuffled:' },
    stitch: {
      code: '  open it if they are not yet joined',
      says: 'A door at {cell} stitches two blocks together.',
      wall: 'open',
    },
  },
);

export const tiled = defineGenerator({
  title: 'Tiled',
  summary: 'Carves equal blocks one by one, then stitches them together: a quilt of small mazes.',
  script,
  options: {
    block: span('Block size', 'How many cells a block has a side, at most.', 2, 5),
    inner,
  },

  carve(carving, options) {
    const { grid, passages, random, trace } = carving;
    const regions = new Regions(grid);
    const blockOf = numberBlocks(regions.chart, options.block);
    const seams: number[] = [];
    for (let cell = 0; cell < grid.size; cell++) {
      for (const slot of slotsOf(regions.within[cell])) {
        if (blockOf[grid.neighbour(cell, slot)] === blockOf[cell]) continue;
        grid.close(regions.within, cell, slot);
        seams.push(wallAt(cell, slot));
      }
    }
    // An outline can leave a block in several pieces, and each is then a block of its own.
    const blocks = regions.pieces();
    carveChambers(carving, regions, blocks, options.inner);

    trace?.phase(script);
    for (const door of regions.doors(blocks, seams, random)) {
      grid.open(passages, wallCell(door), wallSlot(door));
      trace?.step(line.stitch, wallCell(door), wallSlot(door));
    }
  },
});

/** By cell: the number of its block. Rows form bands, and each band is cut up by its top row. */
function numberBlocks({ rowOf, columnOf, pitches, columns }: Chart, side: number): Int32Array {
  const blockAlong = (place: number, length: number): number =>
    Math.floor((place * Math.ceil(length / side)) / length);
  const bands = pitches.map((_, row) => blockAlong(row, pitches.length));
  const topPitches = bands.map((band) => pitches[bands.indexOf(band)]);
  return new Int32Array(rowOf.length).map((_, cell) => {
    const pitch = topPitches[rowOf[cell]];
    const place = Math.floor(columnOf[cell] / pitch);
    return bands[rowOf[cell]] * columns + blockAlong(place, columns / pitch);
  });
}
