import { partsOf } from '../formats/link.ts';
import { languageAmong } from '../messages/languages.ts';
import { say } from '../messages/phrase.ts';
import { asGuest } from '../platform/guest.ts';
import type { Platform } from '../platform/platform.ts';
import { keepHistory } from './address/history.ts';
import { followAddress, followTravel, linkedTab } from './address/links.ts';
import { createApp, type App } from './app.ts';
import { keepWords } from './language.ts';
import { storedAnswers } from './learn/kept-answer.ts';
import { runPlayback } from './learn/playback.ts';
import { reportFailure } from './messages.ts';
import { keepTime } from './play/clock.ts';
import { refreshRecord, takeUp } from './play/other-tabs.ts';
import { keepProgress } from './play/progress.ts';
import { keepProfile } from './profile.ts';
import type { News } from './storage/news.ts';
import { emptyJournal } from './storage/records.ts';

/** Makes the store, sets all that follows it going, and opens the maze of the address. */
export function startApp(host: Platform): App {
  const parts = partsOf(host.history.link());
  const embedded = parts.embed?.trim() === '1';
  const platform = embedded ? asGuest(host) : host;
  const app = createApp(platform);
  app.setState({
    mode: { kind: 'opening', tab: linkedTab(parts), order: {} },
    embedded,
    linkLanguage: languageAmong([parts.lang]),
    answers: new Map(storedAnswers(app.texts)),
  });
  const { device, storage } = platform;
  app.texts.onUnreadable = (error) => reportFailure(app, error, say.failures.setAside());
  device.onChange(() => app.setState({ surroundings: device.surroundings() }));
  storage.onNews((news) => hear(app, news as News));
  keepProfile(app);
  keepWords(app);
  keepTime(app);
  keepProgress(app);
  keepHistory(app, () => followTravel(app));
  runPlayback(app);
  void adoptFirstRelease(app)
    .then(() => followAddress(app))
    .then(() => emptyJournal(app));
  return app;
}

/** Takes up what another tab has stored. */
function hear(app: App, news: News): void {
  const { current, mine } = app.getState();
  const all = news.of === 'everything';
  if (all || news.of === 'profile') keepProfile(app);
  if (news.of === 'record') takeUp(app, news.key, news.record);
  if (all) void refreshRecord(app);
  if (all || news.of === 'mine') void current?.keeper?.check();
  if (mine) void import('./mine/list.ts').then(({ listMine }) => listMine(app));
}

async function adoptFirstRelease(app: App): Promise<void> {
  if (!app.texts.names().some((name) => name === 'save' || name.startsWith('run.'))) return;
  try {
    await (await import('./storage/first-release.ts')).migrate(app);
  } catch (error) {
    reportFailure(app, error, say.failures.migration());
  }
}
