import { expect, test, vi } from 'vitest';
import { generateMaze } from '../generate.ts';
import { readRecipe } from '../recipe.ts';
import { Cursor } from '../trace/cursor.ts';
import { prepareTimeline } from '../trace/prepare.ts';
import { Recorder } from '../trace/recorder.ts';
import { setsAt } from '../trace/sets.ts';
import { needsBlocks } from '../grid/blocks.ts';

// A maze that really needs blocks would take seconds.
vi.mock('../grid/blocks.ts', async (original) => ({ ...(await original()), needsBlocks: vi.fn() }));

const bytes = ({ buffer, byteOffset, byteLength }) => Buffer.from(buffer, byteOffset, byteLength);

/** The maze, its steps, and the walls and sets at two moments. A set is named by its first cell. */
function outcome(input, inBlocks) {
  needsBlocks.mockImplementation((_, count) => inBlocks && count > 1000);
  const recorder = new Recorder();
  const { grid, passages } = generateMaze(readRecipe(input), recorder);
  const trace = recorder.finish();
  const cursor = new Cursor(grid, prepareTimeline(grid, trace));
  const moments = [0.3, 0.55].flatMap((share) => {
    cursor.seek(share * cursor.length);
    const setOf = setsAt(cursor);
    const firsts = new Int32Array(grid.size);
    const sets = firsts.map((_, cell) => (firsts[setOf(cell)] ||= cell + 1));
    return [cursor.board.passages.slice(), sets];
  });
  return [passages, trace.steps, ...moments].map(bytes);
}

test.each([{ weave: 20 }, { shape: 'hex', mask: 'ring' }])(
  'Kruskal by blocks gives the same maze, steps and sets: %o',
  (settings) => {
    const input = { seed: 'seam', size: '660x400', algo: 'kruskal', ...settings };
    const [plain, byBlocks] = [outcome(input, false), outcome(input, true)];
    expect(byBlocks.map((part, at) => part.equals(plain[at]))).not.toContain(false);
  },
);
