import { defineConfig } from '@playwright/test';
import { launchOptions } from './scripts/site.js';

export default defineConfig({
  testDir: 'e2e',
  globalSetup: './e2e/setup.ts',
  fullyParallel: true,
  workers: 2,
  forbidOnly: true,
  reporter: 'line',
  timeout: 60_000,
  expect: { timeout: 15_000 },
  use: {
    baseURL: process.env.CLEW_URL,
    viewport: { width: 1280, height: 720 },
    serviceWorkers: 'block',
    launchOptions,
  },
});
