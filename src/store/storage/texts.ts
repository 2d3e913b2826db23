import { InputError } from '../../core/errors.ts';
import { resultOrRefusal } from '../../formats/refusals.ts';
import type { Clock, Storage } from '../../platform/platform.ts';

/** The small store. Where it is full or blocked, this holds the texts until the page is closed. */
export class Texts {
  onUnreadable?: (error: InputError) => void;
  private readonly store: Storage['texts'];
  private readonly clock: Clock;
  /** Null stands for a removal. */
  private readonly unwritten = new Map<string, string | null>();
  /** Unreadable entries that could not be set aside, and so must stay as they are. */
  private readonly untouchable = new Set<string>();

  constructor(store: Storage['texts'], clock: Clock) {
    this.store = store;
    this.clock = clock;
  }

  get hasUnwritten(): boolean {
    return [...this.unwritten.values()].some((text) => text !== null);
  }

  isStored(name: string): boolean {
    return !this.unwritten.has(name);
  }

  names(): string[] {
    const names = new Set([
      ...(unlessBlocked(() => this.store.names()) ?? []),
      ...this.unwritten.keys(),
    ]);
    return [...names].filter((name) => this.unwritten.get(name) !== null);
  }

  /** Reads an entry. One that `parse` refuses is set aside under another name, never overwritten. */
  read<Value>(name: string, parse: (text: string) => Value): Value | undefined {
    const text = this.isStored(name)
      ? unlessBlocked(() => this.store.get(name))
      : this.unwritten.get(name);
    if (text === null || text === undefined) return undefined;
    const value = resultOrRefusal(() => parse(text));
    if (!(value instanceof InputError)) return value;
    this.setAside(name, text);
    this.onUnreadable?.(value);
    return undefined;
  }

  /** Writes an entry, or removes it where `text` is null. */
  write(name: string, text: string | null): void {
    this.unwritten.set(name, text);
    if (this.untouchable.has(name)) return;
    unlessBlocked(() => {
      this.store.set(name, text);
      this.unwritten.delete(name);
    });
  }

  /** Where an unreadable entry goes, in this store or the database. */
  asideName(name: string): string {
    return `unreadable.${this.clock.date()}.${name}`;
  }

  private setAside(name: string, text: string): void {
    this.untouchable.add(name);
    this.unwritten.set(name, null);
    unlessBlocked(() => {
      this.store.set(this.asideName(name), text);
      this.untouchable.delete(name);
      this.write(name, null);
    });
  }
}

function unlessBlocked<Result>(use: () => Result): Result | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}
