import { listenToGamepads } from './input/gamepad.ts';
import { listenToKeys } from './input/keyboard.ts';
import { listenToPointer } from './input/pointer.ts';
import { Stage } from './render/stage.ts';
import { keepAddress } from './store/address.ts';
import { keepTime } from './store/clock.ts';
import { followAddress } from './store/navigation.ts';
import { watchProgress } from './store/progress.ts';
import { loadSave } from './store/settings.ts';
import { followSystem } from './store/system.ts';
import { mountApp } from './ui/app.tsx';
import { playSounds } from './ui/sounds.ts';

followSystem();
loadSave();
keepTime();
watchProgress();
keepAddress();
followAddress();

const stage = new Stage();
mountApp(document.querySelector('#app')!, stage);
listenToKeys(stage);
listenToPointer(stage);
listenToGamepads();
playSounds();
