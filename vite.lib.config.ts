import { defineConfig } from 'vite';
import manifest from './package.json' with { type: 'json' };
import { decoderLicences, mendDecoders } from './scripts/build/mend-decoders.ts';

// Small packages are bundled, so that a browser can load lib/ as it is. Only `dependencies` are not.
export default defineConfig({
  publicDir: false,
  plugins: [mendDecoders, decoderLicences],
  build: {
    outDir: 'lib',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: { entry: { index: 'src/index.ts', cli: 'src/cli/main.ts' }, formats: ['es'] },
    rolldownOptions: {
      external: [/^node:/, ...Object.keys(manifest.dependencies)],
      // Tables stay constants, which the engine can build into the hot loops.
      output: { topLevelVar: false },
    },
  },
});
