import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from '@playwright/test';

const COMMANDS = ['google-chrome', 'google-chrome-stable', 'chromium', 'chromium-browser'];
const APPLICATIONS = [
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
  '/Applications/Chromium.app/Contents/MacOS/Chromium',
  'C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe',
];

export const onPath = (commands) =>
  commands.flatMap((command) =>
    (process.env.PATH ?? '').split(delimiter).map((folder) => join(folder, command)),
  );

/** The path of an installed Chrome or Chromium, else of Playwright's own, else undefined. */
export const findBrowser = () =>
  [process.env.CHROME_PATH, ...onPath(COMMANDS), ...APPLICATIONS, chromium.executablePath()].find(
    (path) => path && existsSync(path),
  );
