import { defineConfig } from 'vite';
import { leanPdfkit } from './scripts/build/lean-pdfkit.ts';
import { gatherLicences, writeLicences } from './scripts/build/licences.ts';
import { lightEntry } from './scripts/build/light-entry.ts';
import { mendDecoders } from './scripts/build/mend-decoders.ts';
import { untraced } from './scripts/build/untraced.ts';

/**
 * Node takes about a millisecond to load a file, so what most commands need is gathered into a few.
 * A group also takes all that its modules import, unless an earlier group has that. So none may
 * name a module of the command: the library would then load Node's modules with it.
 */
const groups = [
  // What `generate` and `solve` share with the rest comes first, so that they bring no more than that.
  {
    name: 'basics',
    test: /src\/(core\/(grid\/(?!crossings|pieces)|errors|options)|messages\/(phrase|numbers))/,
  },
  {
    name: 'mazes',
    test: /src\/(core\/(generate|new-recipe|solve|rules\/paths|trace\/path-board)|fresh-seed)\.ts$/,
  },
  { name: 'text', test: /src\/formats\/write\/(export|picture\/options)\.ts$/ },
  { name: 'reading', test: /src\/formats\/read\/parse\.ts$/ },
];

// Every package is bundled, so that nothing else is installed and a browser can load lib/ as it is.
export default defineConfig({
  publicDir: false,
  plugins: [mendDecoders, leanPdfkit, lightEntry, untraced, gatherLicences(), writeLicences()],
  build: {
    outDir: 'lib',
    target: 'es2023',
    minify: false,
    lib: {
      entry: { light: 'src/library/light.ts', library: 'src/index.ts', cli: 'src/cli/main.ts' },
      formats: ['es'],
    },
    rolldownOptions: {
      external: [/^node:/],
      // Tables stay constants, which the engine can build into the hot loops.
      output: { topLevelVar: false, codeSplitting: { groups } },
    },
  },
});
