import { chromium } from '@playwright/test';
import { preview } from 'vite';
import { findBrowser } from './browser.js';

export const SITE_FOLDER = process.env.CLEW_DIST ?? 'dist';
/** A sub-path, as on most static hosts. */
const SITE_PATH = '/games/clew/';

const DISABLED_FEATURES = [
  // Each new window would load these two unseen pages, at more cost than Clew's own.
  'WebUIOmniboxPopup',
  'WebUIOmniboxAimPopup',
  // Each profile would start a second renderer, in case it is needed.
  'SpareRendererForSitePerProcess',
  // Chromium heeds only the last list, so what Playwright's own does for us is repeated.
  'AimEnabled',
  'AvoidUnnecessaryBeforeUnloadCheckSync',
  'DestroyProfileOnBrowserClose',
  'HttpsUpgrades',
  'LensOverlay',
  'MediaRouter',
  'NetworkTimeServiceQuerying',
  'OptimizationHints',
  'PaintHolding',
  'PreconnectToSearch',
];

/** WebGL in software, so that both renderers run on machines without a graphics card. */
export const launchOptions = {
  executablePath: findBrowser(),
  args: ['--enable-unsafe-swiftshader', `--disable-features=${DISABLED_FEATURES.join()}`],
};

/** Serves a built site as a plain static host would, on a free port. */
export async function serveSite(outDir = SITE_FOLDER, base = SITE_PATH) {
  const server = await preview({
    configFile: false,
    appType: 'mpa',
    base,
    build: { outDir },
    preview: { port: 0 },
  });
  return { url: server.resolvedUrls.local[0], close: () => server.close() };
}

/** Serves the built site, and hands `use` a way to open its pages in Chromium. */
export async function withSite(use) {
  const { url: baseURL, close } = await serveSite();
  const browser = await chromium.launch(launchOptions);
  const viewport = { width: 1280, height: 720 };
  try {
    await use((options) =>
      browser.newPage({ baseURL, viewport, serviceWorkers: 'block', ...options }),
    );
  } finally {
    await browser.close();
    await close();
  }
}
