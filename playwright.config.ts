import { defineConfig } from '@playwright/test';
import { findBrowser } from './scripts/browser.js';

const port = process.env.CLEW_PORT ?? '4173';
const site = process.env.CLEW_DIST ?? 'dist';
// A sub-path, as on most static hosts.
const baseURL = `http://localhost:${port}/games/clew/`;

export default defineConfig({
  testDir: 'e2e',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'line',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    launchOptions: {
      executablePath: findBrowser(),
      // WebGL in software, so that both renderers are tested on machines without a GPU.
      args: ['--enable-unsafe-swiftshader'],
    },
  },
  webServer: {
    command: `npx vite preview --outDir ${site} --base /games/clew/ --port ${port} --strictPort`,
    url: baseURL,
  },
});
