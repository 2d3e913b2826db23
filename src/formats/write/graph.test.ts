import { describe, expect, it } from 'vitest';
import { generate, solve } from '../../index.ts';
import { graphChunks, toGraph } from './graph.ts';

describe('a graph', () => {
  it('is written with fixed names, in a fixed order', () => {
    expect([...graphChunks(generate({ seed: 'a', size: '2x1' }))].join('')).toBe(
      '{"cells":[[0.5,0.5],[1.5,0.5]],"passages":[[0,1]],"start":0,"goals":[1]}\n',
    );
  });

  it.each([
    { size: '70x70' },
    { shape: 'hex' },
    { shape: 'triangle' },
    { shape: 'circle' },
    { weave: 60 },
    { mask: 'heart', size: '1024x9' },
  ])('holds each cell and each passage of %o once, whole or streamed', (recipe) => {
    const maze = generate({ seed: 'graph', ...recipe });
    const { path } = solve(maze);
    const graph = toGraph(maze, path);
    expect(graph.cells).toHaveLength(maze.grid.size);
    expect(graph.cells.filter(Boolean)).toHaveLength(maze.grid.cellCount);
    expect(graph.passages).toHaveLength(maze.grid.cellCount - 1);
    const passages = new Set(graph.passages.map(String));
    const steps = path.slice(1).map((cell, at) => [cell, path[at]].sort((a, b) => a - b));
    expect(steps.filter((step) => !passages.has(String(step)))).toEqual([]);
    expect([...graphChunks(maze, path)].join('')).toBe(`${JSON.stringify(graph)}\n`);
  });
});
