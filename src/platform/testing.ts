import { vi } from 'vitest';
import { Random } from '../core/random.ts';
import { makeJobs } from '../worker/make-jobs.ts';
import { mazeJobs } from '../worker/maze-jobs.ts';
import { buffersIn } from '../worker/serve.ts';
import type { Platform } from './platform.ts';

export const PAGE = 'https://example.org/clew/';
const FRAME_MS = 16;

const failure = (name) => new DOMException(name, name);

/** Node's clone of a file loses its name. */
const copy = (value, transfer = []) =>
  value instanceof Blob || value?.file ? value : structuredClone(value, { transfer });
/** As a worker does, which cannot use again what it has sent. */
const handOver = (value) => copy(value, [...buffersIn(value)]);

function sizeOf(value) {
  if (typeof value === 'string' || ArrayBuffer.isView(value)) return value.length;
  if (typeof value !== 'object' || value === null) return 8;
  return Object.values(value).reduce((sum, part) => sum + sizeOf(part), 0);
}

/** A stand-in for a browser profile: the storage and the clock that its tabs share. */
export class Browser {
  texts = new Map();
  database = new Map();
  /** In characters or bytes. Null stands for a store that is blocked. */
  room = { texts: 5_000_000, database: Infinity };
  /** Noon on 2027-01-04, in whatever time zone. */
  date = new Date(2027, 0, 4, 12).getTime();
  now = 0;
  tabs = new Set<BrowserTab>();
  languages = ['en-GB'];
  askedToLast = false;
  /** While one is true, such work is begun but not finished. */
  stalled = { jobs: false, writes: false };
  timers = new Set<{ at: number; action: (now: number) => void; tab: BrowserTab }>();
  tasks = [];
  private readonly random;

  constructor(seed = 'browser') {
    this.random = new Random(seed, 'test');
  }

  chance() {
    return this.random.below(2 ** 30) / 2 ** 30;
  }

  /** What both stores hold, in characters or bytes. */
  get used() {
    return sizeOf([...this.texts, ...this.database]);
  }

  /** Lets all work that is not stalled come to its end, in no time on the clock. */
  async settle() {
    for (let idle = 0; idle < 2; idle++) {
      await vi.dynamicImportSettled();
      for (let task; (task = this.takeTask()); idle = 0) {
        await task.run();
        await new Promise(setImmediate);
      }
    }
  }

  /** Lets time pass. */
  async pass(milliseconds) {
    const end = this.now + milliseconds;
    const advance = (to) => ([this.date, this.now] = [this.date + to - this.now, to]);
    for (;;) {
      const [timer] = [...this.timers].filter(({ at }) => at <= end).sort((a, b) => a.at - b.at);
      if (!timer) break;
      this.timers.delete(timer);
      advance(timer.at);
      timer.action(this.now);
    }
    advance(end);
    await this.settle();
  }

  private takeTask() {
    const at = this.tasks.findIndex(({ kind }) => !this.stalled[kind]);
    return at < 0 ? undefined : this.tasks.splice(at, 1)[0];
  }
}

/** One page load. Its history is the tab's, and outlasts a reload. */
export class BrowserTab {
  readonly platform: Platform;
  shared = [];
  downloads: File[] = [];
  addressWrites: number[] = [];
  /** How many writes would make the browser ask before leaving. */
  holds = 0;
  shareOutcome = 'shared';
  surroundings;
  crashWorkers = [];
  private readonly listeners = { news: [], travel: [], change: [] };
  readonly browser: Browser;
  readonly history: { links: string[]; notes: object[]; at: number };

  constructor(browser: Browser, history, touch = false) {
    this.browser = browser;
    this.history = history;
    this.surroundings = {
      theme: 'light',
      reducedMotion: false,
      hidden: false,
      languages: browser.languages,
    };
    browser.tabs.add(this);
    const after = (milliseconds, action) => {
      const timer = { at: browser.now + milliseconds, action, tab: this };
      browser.timers.add(timer);
      return () => void browser.timers.delete(timer);
    };
    const write = (link, note, at) => {
      this.addressWrites.push(browser.now);
      history.links.splice(at, at > history.at ? Infinity : 1, link);
      history.notes[at] = note;
      history.at = at;
    };
    this.platform = {
      workers: { maze: this.worker(mazeJobs), make: this.worker(makeJobs) },
      storage: {
        texts: this.textStore(),
        database: this.database(),
        announce: (news) => {
          for (const tab of browser.tabs) {
            if (tab !== this)
              void tab.later('news', () =>
                tab.listeners.news.forEach((hear) => hear(structuredClone(news))),
              );
          }
        },
        onNews: (listener) => void this.listeners.news.push(listener),
        askToLast: () => void (browser.askedToLast = true),
      },
      history: {
        page: PAGE,
        link: () => this.link,
        note: () => history.notes[history.at] ?? {},
        push: (link, note) => write(link, note, history.at + 1),
        replace: (link, note) => write(link, note, history.at),
        back: () => void this.later('travel', () => this.travel(-1)),
        onTravel: (listener) => void this.listeners.travel.push(listener),
      },
      clock: {
        date: () => browser.date,
        now: () => browser.now,
        after,
        nextFrame: (action) => after(FRAME_MS, action),
      },
      device: {
        touch,
        windowSize: () => ({ width: 420, height: 400 }),
        surroundings: () => this.surroundings,
        onChange: (listener) => void this.listeners.change.push(listener),
        random: () => browser.chance(),
        share: async (message) => (this.shared.push(message), this.shareOutcome),
        download: (file) => void this.downloads.push(file),
        holdPage: (until) => {
          this.holds++;
          void until.catch(() => {}).then(() => this.holds--);
        },
      },
    };
  }

  get link() {
    return this.history.links[this.history.at];
  }

  travel(steps) {
    if (!(this.history.at + steps in this.history.links)) return;
    this.history.at += steps;
    for (const listener of this.listeners.travel) listener();
  }

  setHidden(hidden) {
    this.surroundings = { ...this.surroundings, hidden };
    for (const listener of this.listeners.change) listener();
  }

  /** As in a browser, the page hears that it goes, and then its timers and transactions end. */
  close() {
    const { browser } = this;
    this.setHidden(true);
    browser.tabs.delete(this);
    browser.tasks = browser.tasks.filter(({ tab }) => tab !== this);
    for (const timer of browser.timers) if (timer.tab === this) browser.timers.delete(timer);
  }

  private later(kind, work) {
    return new Promise((resolve, reject) => {
      const run = () => Promise.resolve().then(work).then(resolve, reject);
      if (this.browser.tabs.has(this)) this.browser.tasks.push({ kind, tab: this, run });
    });
  }

  private worker(table) {
    return ({ onCrash }) => {
      let stopped = false;
      this.crashWorkers.push(onCrash);
      const call = (job, input) =>
        new Promise((resolve, reject) => {
          void this.later(
            'jobs',
            async () => stopped || resolve(handOver(await job(...input))),
          ).catch(reject);
        });
      const jobs = Object.entries(table).map(([name, job]) => [
        name,
        (...input) =>
          call(
            job,
            input.map((value) => copy(value)),
          ),
      ]);
      return { jobs: Object.fromEntries(jobs), stop: () => void (stopped = true) };
    };
  }

  private textStore() {
    const { browser } = this;
    const texts = () => {
      if (browser.room.texts === null) throw failure('SecurityError');
      return browser.texts;
    };
    return {
      names: () => [...texts().keys()],
      get: (name) => texts().get(name) ?? null,
      set(name, text) {
        if (text === null) return void texts().delete(name);
        const others = [...texts()].filter(([other]) => other !== name);
        if (sizeOf([others, name, text]) > browser.room.texts) throw failure('QuotaExceededError');
        texts().set(name, text);
      },
    };
  }

  private database() {
    const { browser } = this;
    const use = (kind, work) =>
      this.later(kind, () => {
        if (browser.room.database === null) throw failure('SecurityError');
        return work(browser.database);
      });
    const under = (values, prefix) => [...values].filter(([name]) => name.startsWith(prefix));
    return {
      get: (name) => use('reads', (values) => copy(values.get(name))),
      names: (prefix) => use('reads', (values) => under(values, prefix).map(([name]) => name)),
      entries: (prefix) =>
        use('reads', (values) => under(values, prefix).map(([name, value]) => [name, copy(value)])),
      update: (names, change) =>
        use('writes', (values) => {
          const { database: room } = browser.room;
          const next = room === Infinity ? values : new Map(values);
          for (const [name, value] of change(names.map((name) => values.get(name)))) {
            if (value === undefined) next.delete(name);
            else next.set(name, copy(value));
          }
          if (next !== values && sizeOf([...next]) > Math.max(room, sizeOf([...values]))) {
            throw failure('QuotaExceededError');
          }
          browser.database = next;
        }),
    };
  }
}
