import { browserDevice } from './device.ts';
import type { Clock, History, Note, Platform } from './platform.ts';
import { browserStorage } from './storage.ts';
import { browserWorkers } from './workers.ts';

const browserHistory: History = {
  page: location.href.split(/[?#]/)[0],
  link: () => location.search + location.hash,
  note: () => (history.state as Note | null) ?? {},
  push: (link, note) => history.pushState(note, '', browserHistory.page + link),
  replace: (link, note) => history.replaceState(note, '', browserHistory.page + link),
  back: () => history.back(),
  onTravel: (listener) => addEventListener('popstate', listener),
};

const browserClock: Clock = {
  date: () => Date.now(),
  now: () => performance.now(),
  after(milliseconds, action) {
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
  nextFrame: (action) => void requestAnimationFrame(action),
};

export function browserPlatform(): Platform {
  return {
    workers: browserWorkers,
    storage: browserStorage(),
    history: browserHistory,
    clock: browserClock,
    device: browserDevice(),
  };
}
