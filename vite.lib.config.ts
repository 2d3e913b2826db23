import { defineConfig } from 'vite';
import { leanPdfkit } from './scripts/build/lean-pdfkit.ts';
import { decoderLicences, mendDecoders } from './scripts/build/mend-decoders.ts';

// Small packages are bundled, so that a browser can load lib/ as it is. Only `dependencies` are not.
export default defineConfig({
  publicDir: false,
  plugins: [mendDecoders, leanPdfkit, decoderLicences],
  build: {
    outDir: 'lib',
    target: 'es2023',
    minify: false,
    license: { fileName: 'licenses.md' },
    lib: { entry: { index: 'src/index.ts', cli: 'src/cli/main.ts' }, formats: ['es'] },
    rolldownOptions: {
      external: [/^node:/],
      // Tables stay constants, which the engine can build into the hot loops.
      output: { topLevelVar: false },
    },
  },
});
