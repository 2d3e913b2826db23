import type { Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { defineConfig } from 'vitest/config';
import { leanPdfkit } from './scripts/build/lean-pdfkit.ts';
import { leanPixi } from './scripts/build/lean-pixi.ts';
import { gatherLicences, siteNotices, writeLicences } from './scripts/build/licences.ts';
import { manual } from './scripts/build/manual.ts';
import { mendDecoders } from './scripts/build/mend-decoders.ts';
import { plainExports } from './scripts/build/plain-exports.ts';
import { tooOld } from './scripts/build/too-old.ts';
import { TARGET } from './scripts/oldest-browsers.js';

const POLICY = [
  "default-src 'self'",
  "img-src 'self' data: blob:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'none'",
].join('; ');

/** Tags for the built page only: the development server needs inline styles. */
const publishing: Plugin = {
  name: 'clew-publishing',
  apply: 'build',
  transformIndexHtml(html) {
    // Most chat programs show a preview only from a full address, which only the host knows.
    const site = process.env.CLEW_SITE?.replace(/\/?$/, '/') ?? '';
    const policy = `<meta http-equiv="Content-Security-Policy" content="${POLICY}" />`;
    return html
      .replace('<!-- policy -->', policy)
      .replace('content="preview.png"', `content="${site}preview.png"`);
  },
};

const offline = VitePWA({
  injectRegister: 'script-defer',
  manifest: {
    name: 'Clew',
    short_name: 'Clew',
    description: 'Mazes to play, study and print.',
    background_color: '#f5f1e8',
    theme_color: '#f5f1e8',
    icons: [192, 512].flatMap((side) =>
      ['any', 'maskable'].map((purpose) => ({
        src: `icon-${side}.png`,
        sizes: `${side}x${side}`,
        type: 'image/png',
        purpose,
      })),
    ),
  },
  workbox: {
    globPatterns: ['**/*.{html,js,css,woff2,svg,txt}'],
    globIgnores: ['manual/**'],
    // Only Clew's own address gets its page, with any query. The host's other pages are left alone.
    navigateFallback: null,
    ignoreURLParametersMatching: [/.*/],
    // A new version waits until every tab of the old one is closed, so it never interrupts a run.
    skipWaiting: false,
    clientsClaim: true,
    inlineWorkboxRuntime: true,
  },
});

export default defineConfig({
  base: './',
  plugins: [
    mendDecoders,
    publishing,
    tooOld,
    leanPixi(),
    gatherLicences(),
    writeLicences(siteNotices),
    manual(POLICY),
    offline,
    plainExports,
  ],
  build: { target: TARGET, modulePreload: { polyfill: false } },
  // Or the development server finds the workers' packages late, and reloads the page to add them.
  optimizeDeps: { entries: ['index.html', 'src/worker/*.worker.ts'] },
  worker: {
    format: 'es',
    plugins: () => [leanPdfkit, gatherLicences()],
  },
  test: {
    include: ['{src,scripts}/**/*.test.ts'],
    setupFiles: ['src/library/english.ts'],
    testTimeout: 60_000,
    isolate: false,
    // So that they are mended, as in the library.
    server: { deps: { inline: ['omggif', '@jsquash/webp'] } },
    maxWorkers: '100%',
  },
});
