import { decode } from 'fast-png';
import { vi } from 'vitest';
import { shortestWin } from '../core/distances.ts';
import { pathOf } from '../core/rules/lines.ts';
import { writeLink } from '../formats/link.ts';
import { packMaze } from '../formats/maze/packed.ts';
import { drawn } from '../game/testing.ts';
import { inWords, isPhrase } from '../messages/phrase.ts';
import { Browser, BrowserTab } from '../platform/testing.ts';
import { loadAllWords } from './language.ts';
import { keepSketch, sketch } from './make/sketch.ts';
import { showChooser } from './messages.ts';
import { openMine } from './mine/list.ts';
import { walkTo } from './play/moves.ts';
import { startApp } from './start.ts';

export { Browser };
export { PAGE } from '../platform/testing.ts';

/** One stand-in for all test files, since they share the modules that import it. */
export const decodeInBrowser = vi.fn(async (file) => decode(await file.arrayBuffer()));

//  0 ─ 1 ─ 2 ─ 3
//  │   │       │
//  4   5 ─ 6   7
//          │   │
//  8 ─ 9 ─ 10  11, the goal
export const FORKED = writeLink(undefined, {
  maze: packMaze(drawn(4, 3, 11, [4, 0, 1, 2, 3, 7, 11], [1, 5, 6, 10, 9, 8])),
});

/** Opens a link in a new tab, by default of a browser that has never seen Clew. */
export async function visit(link = '', browser = new Browser(), touch = false) {
  const opened = new Visit(browser, { links: [link], notes: [], at: 0 }, touch);
  await browser.settle();
  return opened;
}

/** A player's stay in one tab, through any number of reloads. */
class Visit {
  readonly browser: Browser;
  tab: BrowserTab;
  app: ReturnType<typeof startApp>;

  constructor(browser: Browser, history, touch = false) {
    this.browser = browser;
    this.load(history, touch);
  }

  get state() {
    return this.app.getState();
  }

  get mode() {
    return this.state.mode;
  }

  get maze() {
    return this.state.current.maze;
  }

  get record() {
    return this.state.current.record;
  }

  get run() {
    return this.state.attempt.run;
  }

  /** The error and the notice that are showing, in words. */
  get error() {
    const { error, words } = this.state;
    return error && words.text.sentence(inWords(words, error.phrase));
  }

  get notice() {
    return this.state.notice && inWords(this.state.words, this.state.notice);
  }

  get link() {
    return this.tab.link;
  }

  /** The last thing that was shared. */
  get shared() {
    return this.tab.shared.at(-1);
  }

  /** Does an action, and lets all that follows from it happen. */
  async do(action, ...input) {
    void action(this.app, ...input);
    await this.browser.settle();
    return this;
  }

  async reload() {
    this.tab.close();
    this.load(this.tab.history, this.tab.platform.device.touch);
    await this.browser.settle();
    return this;
  }

  async travel(steps) {
    this.tab.travel(steps);
    await this.browser.settle();
  }

  /** Walks some moves of a shortest way to the goal. */
  async walk(moves = Infinity) {
    for (const cell of pathOf(this.run.rules, shortestWin(this.maze, this.run.state)).slice(
      1,
      moves + 1,
    ))
      walkTo(this.app, cell);
    await this.browser.settle();
    return this;
  }

  /** Wins, so many seconds after the next move. */
  async win(seconds = 1) {
    await this.walk(1);
    await this.browser.pass(1000 * seconds);
    return this.walk();
  }

  /** Draws or erases the wall to the right of a cell, as one stroke. */
  async toggleWall(cell = 0) {
    sketch(this.app, [{ does: this.maze.passages[cell] & 2 ? 'close' : 'open', cell, slot: 1 }]);
    return this.do(keepSketch);
  }

  /** Opens Mine, and gives its items. */
  async mine() {
    showChooser(this.app, 'mine');
    await this.do(openMine);
    const { mine, words } = this.state;
    return mine.items.map((item) => ({
      ...item,
      title: isPhrase(item.title) ? inWords(words, item.title) : item.title,
    }));
  }

  private load(history, touch) {
    this.tab = new BrowserTab(this.browser, history, touch);
    this.app = startApp(this.tab.platform);
    void loadAllWords(this.app);
  }
}
