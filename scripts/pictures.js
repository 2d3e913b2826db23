// Draws the pictures of docs/algorithms.md with the built library: `npm run build:lib` first.
import { mkdirSync, writeFileSync } from 'node:fs';
import { generate, generators, toSvg } from '../lib/index.js';

const folder = new URL('../docs/images/generators/', import.meta.url);
mkdirSync(folder, { recursive: true });
for (const algo of Object.keys(generators)) {
  const maze = generate({ seed: 'clew', size: 20, algo });
  writeFileSync(new URL(`${algo}.svg`, folder), toSvg(maze, { cellPixels: 10 }));
}
