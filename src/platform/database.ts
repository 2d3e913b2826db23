import { createStore, promisifyRequest } from 'idb-keyval';
import type { Database } from './platform.ts';

/** Other programs on the same site share the database and local storage. */
export const PREFIX = 'clew.';

export const bare = (name: IDBValidKey): string => (name as string).slice(PREFIX.length);

export function browserDatabase(): Database {
  // The names are those that the first release kept its mazes under.
  const use = createStore('keyval-store', 'keyval');
  const range = (prefix: string): IDBKeyRange =>
    IDBKeyRange.bound(PREFIX + prefix, `${PREFIX}${prefix}\uffff`);
  const namesIn = async (store: IDBObjectStore, prefix: string): Promise<string[]> =>
    (await promisifyRequest(store.getAllKeys(range(prefix)))).map(bare);
  return {
    get: async (name) => use('readonly', (store) => promisifyRequest(store.get(PREFIX + name))),
    names: async (prefix) => use('readonly', (store) => namesIn(store, prefix)),
    entries: async (prefix) =>
      use('readonly', async (store) => {
        const values = promisifyRequest<unknown[]>(store.getAll(range(prefix)));
        const [names, found] = await Promise.all([namesIn(store, prefix), values]);
        return names.map((name, at): [string, unknown] => [name, found[at]]);
      }),
    update: async (names, change) =>
      use('readwrite', async (store) => {
        const write = async (): Promise<void> => {
          const reads = names.map((name) => promisifyRequest(store.get(PREFIX + name)));
          for (const [name, value] of change(await Promise.all(reads))) {
            if (value === undefined) store.delete(PREFIX + name);
            else store.put(value, PREFIX + name);
          }
          store.transaction.commit();
        };
        await Promise.all([promisifyRequest(store.transaction), write()]);
      }),
  };
}
