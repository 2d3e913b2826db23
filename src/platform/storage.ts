import { bare, browserDatabase, PREFIX } from './database.ts';
import { isBulky } from './bulk.ts';
import type { Database, Storage, Write } from './platform.ts';
import { startWriter } from './workers.ts';

const ours = (name: string): boolean => name.startsWith(PREFIX);

export function browserStorage(): Storage {
  const tabs = new BroadcastChannel('clew');
  let asking: Promise<boolean> | undefined;
  return {
    texts: {
      names: () => Object.keys(localStorage).filter(ours).map(bare),
      get: (name) => localStorage.getItem(PREFIX + name),
      set(name, text) {
        if (text === null) localStorage.removeItem(PREFIX + name);
        else localStorage.setItem(PREFIX + name, text);
      },
    },
    database: withWriter(browserDatabase()),
    announce: (news) => tabs.postMessage(news),
    onNews: (listener) => tabs.addEventListener('message', ({ data }) => listener(data as object)),
    // Once a visit, since Firefox asks the user. Only secure pages can ask.
    askToLast: () => void (asking ??= navigator.storage?.persist()),
  };
}

/** Leaves bulky writes to a worker. Whatever is asked meanwhile waits, so that the order holds. */
function withWriter(database: Database): Database {
  let writing: Promise<unknown> | undefined;
  const inTurn = <Result>(ask: () => Promise<Result>): Promise<Result> =>
    writing ? writing.then(() => inTurn(ask)) : ask();

  const update: Database['update'] = async (names, change) => {
    let bulky: Promise<void> | undefined;
    await database.update(names, (values) => {
      const writes = change(values);
      if (!writes.some(([, value]) => isBulky(value))) return writes;
      const read = names.map((name, at): Write => [name, values[at]]);
      // Where another tab came between or the worker failed, the page does it after all.
      bulky = writeApart(read, writes).then((done) =>
        done ? undefined : database.update(names, change),
      );
      const turn = (writing = Promise.allSettled([writing, bulky]).then(() => {
        if (writing === turn) writing = undefined;
      }));
      return [];
    });
    await bulky;
  };
  return {
    get: (name) => inTurn(() => database.get(name)),
    names: (prefix) => inTurn(() => database.names(prefix)),
    entries: (prefix) => inTurn(() => database.entries(prefix)),
    update: (names, change) => inTurn(() => update(names, change)),
  };
}

function writeApart(read: readonly Write[], writes: readonly Write[]): Promise<boolean> {
  return new Promise((resolve) => {
    const writer = startWriter({ onProgress() {}, onCrash: () => finish(false) });
    const finish = (done: boolean): void => {
      writer.stop();
      resolve(done);
    };
    writer.jobs
      .writeIf(Object.fromEntries(read), Object.fromEntries(writes))
      .then(finish, () => finish(false));
  });
}
