import { ignoreSecondTaps } from './input/double-taps.ts';
import { listenForFiles } from './input/files.ts';
import { listenToGamepads } from './input/gamepad.ts';
import { Holding } from './input/holding.ts';
import { listenToKeys } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import { browserPlatform } from './platform/browser.ts';
import { Stage } from './render/stage.ts';
import { startApp } from './store/start.ts';
import { mountPage } from './ui/page.tsx';
import { preparePrinting } from './ui/print/prepare.ts';
import { playSounds } from './ui/sounds.ts';

// In a browser that is too old, a line that says so has taken its place.
const root = document.querySelector('#app');
if (root) {
  const app = startApp(browserPlatform());
  const stage = new Stage(app);
  const holding = new Holding(app);
  mountPage(root, app, stage);
  listenToKeys(app, stage, holding);
  listenToPointer(app, stage);
  ignoreSecondTaps();
  listenToGamepads(app, holding);
  listenForFiles(app);
  playSounds(app);
  preparePrinting(app);
}
