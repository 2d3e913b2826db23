import type { MakeJobs } from '../worker/make-jobs.ts';
import type { MazeJobs } from '../worker/maze-jobs.ts';

/** All that the store needs of the world. The page hands it a browser, and a test a stand-in. */
export interface Platform {
  readonly workers: { readonly maze: StartWorker<MazeJobs>; readonly make: StartWorker<MakeJobs> };
  readonly storage: Storage;
  readonly history: History;
  readonly clock: Clock;
  readonly device: Device;
}

/** Jobs as they are called from outside their worker. */
export type Remote<Jobs> = {
  readonly [Name in keyof Jobs]: Jobs[Name] extends (...input: infer Input) => infer Result
    ? (...input: Input) => Promise<Awaited<Result>>
    : never;
};

export interface LiveWorker<Jobs> {
  readonly jobs: Remote<Jobs>;
  stop(): void;
}

export type StartWorker<Jobs> = (listener: {
  onProgress(share: number): void;
  onCrash(): void;
}) => LiveWorker<Jobs>;

/** Shared by all tabs. Any use of `texts` or `database` fails where it is full or blocked. */
export interface Storage {
  /** Small, but written at once, even as the page closes. */
  readonly texts: {
    names(): string[];
    get(name: string): string | null;
    /** Null removes the entry. */
    set(name: string, text: string | null): void;
  };
  readonly database: Database;
  /** Tells the other tabs that something has changed. */
  announce(news: object): void;
  onNews(listener: (news: object) => void): void;
  /** Asks the browser not to clear any of it for lack of use or of room. */
  askToLast(): void;
}

/** A new value for a name. Undefined removes it. */
export type Write = readonly [name: string, value: unknown];

export interface Database {
  get(name: string): Promise<unknown>;
  names(prefix: string): Promise<string[]>;
  entries(prefix: string): Promise<[name: string, value: unknown][]>;
  /** Reads some values and writes what `change` makes of them, all or nothing, in call order. */
  update(names: readonly string[], change: (values: unknown[]) => readonly Write[]): Promise<void>;
}

/** What an entry of the history holds besides its link. */
export interface Note {
  /** In a spare entry, the link of the one beneath it. */
  readonly beneath?: string;
  /** The id of the drawing that the link holds one form of. */
  readonly drawing?: string;
}

/** The address bar. A link is the query and fragment of an address. */
export interface History {
  /** The address without its link. */
  readonly page: string;
  link(): string;
  /** The note that the present entry was written with. It outlasts a reload. */
  note(): Note;
  push(link: string, note: Note): void;
  replace(link: string, note: Note): void;
  back(): void;
  /** Calls back on Back and Forward. */
  onTravel(listener: () => void): void;
}

export interface Clock {
  /** Milliseconds since 1970. It may jump. */
  date(): number;
  /** Milliseconds since any moment, which only ever grow. */
  now(): number;
  /** Gives a function that calls it off. */
  after(milliseconds: number, action: () => void): () => void;
  nextFrame(action: (now: number) => void): void;
}

export interface Surroundings {
  readonly theme: 'light' | 'dark' | 'contrast';
  readonly reducedMotion: boolean;
  /** The languages that the user reads, best first. */
  readonly languages: readonly string[];
  /** True while the page is out of sight, or on its way out. */
  readonly hidden: boolean;
}

export interface Message {
  readonly text?: string;
  readonly url?: string;
}

export interface Device {
  /** True where fingers are the main way to point. */
  readonly touch: boolean;
  /** In CSS pixels. */
  windowSize(): { width: number; height: number };
  surroundings(): Surroundings;
  onChange(listener: () => void): void;
  /** From 0 up to 1. */
  random(): number;
  /** By the system's share sheet, else by the clipboard, which takes the url where there is one. */
  share(message: Message): Promise<'shared' | 'copied' | 'cancelled' | 'failed'>;
  /** False where the browser keeps the clipboard shut. */
  copy(text: string): Promise<boolean>;
  download(file: File): void;
  /** Has the browser ask before the page is left, until some work is done. */
  holdPage(until: Promise<unknown>): void;
}
