import { span } from '../options.ts';
import { defineScript } from '../trace/script.ts';
import { carveChambers, inner } from './chambers.ts';
import { defineGenerator } from './generator.ts';
import { regionsOf } from './regions/cuts.ts';
import type { Region, Regions } from './regions/regions.ts';
import { wallCell, wallSlot } from '../grid/walls.ts';

const { script, line } = defineScript(
  { id: 'tiled', sets: true },
  {
    split: {},
    carve: {},
    loop: {},
    stitch: { wall: 'open' },
  },
);

export const tiled = defineGenerator({
  script,
  options: {
    block: span(2, 8),
    inner,
  },

  carve(carving, options) {
    const { grid, passages, random, trace } = carving;
    const regions = regionsOf(grid);
    const seams: number[] = [];
    const blocks = cutIntoBlocks(regions, options.block, seams);
    carveChambers(carving, regions, blocks, options.inner);

    trace?.phase(script);
    // Of the shuffled seams, each that parts two blocks which are not yet joined.
    const doors = regions.doors(blocks, seams, random);
    for (const door of doors) {
      const cell = wallCell(door);
      const side = wallSlot(door);
      grid.open(passages, cell, side);
      trace?.step(line.stitch, cell, side);
    }
  },
});

/** Blocks in reading order. Where an outline breaks one up, each piece is a block of its own. */
function cutIntoBlocks(regions: Regions, side: number, seams: number[]): Region[] {
  const { pitches, columns } = regions.chart;
  const blocks: Region[] = [];
  const stack = [regions.whole()];
  for (let region = stack.pop(); region; region = stack.pop()) {
    const { left, top, width, height } = region;
    const pitch = pitches[top];
    const row = middleSeam(top, height, pitches.length, side);
    const column = pitch * middleSeam(left / pitch, width, columns / pitch, side);
    if (row === 0 && column === 0) {
      blocks.push(region);
      continue;
    }
    const parts = regions.cut(region, row > 0 ? 'rowOf' : 'columnOf', row || column, seams);
    for (const part of parts.reverse()) stack.push(part);
  }
  return blocks;
}

/** Of `total` cells in equal blocks, the middle seam among `length` from `first`, or 0 for none. */
function middleSeam(first: number, length: number, total: number, side: number): number {
  const count = Math.ceil(total / side);
  const firstBlock = Math.floor((first * count) / total);
  const lastBlock = Math.floor(((first + length - 1) * count) / total);
  if (firstBlock === lastBlock) return 0;
  return Math.ceil((Math.ceil((firstBlock + lastBlock) / 2) * total) / count);
}
