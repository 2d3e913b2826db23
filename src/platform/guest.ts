import type { Platform, Storage } from './platform.ts';

/**
 * The platform for a guest in someone else's page. It leaves the visitor's runs and records alone,
 * needs no storage, and adds nothing to the history, which is that of the host's Back button.
 */
export function asGuest(platform: Platform): Platform {
  const { history } = platform;
  return {
    ...platform,
    storage: passingStorage(),
    history: { ...history, push: (link) => history.replace(link, {}) },
  };
}

/** Storage that lasts as long as the page, and that no other tab sees. */
function passingStorage(): Storage {
  const texts = new Map<string, string>();
  const values = new Map<string, unknown>();
  const under = (prefix: string): [string, unknown][] =>
    structuredClone([...values].filter(([name]) => name.startsWith(prefix)));
  const get = (name: string): unknown => structuredClone(values.get(name));
  const nothing = (): void => undefined;
  return {
    texts: {
      names: () => [...texts.keys()],
      get: (name) => texts.get(name) ?? null,
      set(name, text) {
        if (text === null) texts.delete(name);
        else texts.set(name, text);
      },
    },
    database: {
      get: async (name) => get(name),
      names: async (prefix) => under(prefix).map(([name]) => name),
      entries: async (prefix) => under(prefix),
      async update(names, change) {
        for (const [name, value] of change(names.map(get))) {
          if (value === undefined) values.delete(name);
          else values.set(name, structuredClone(value));
        }
      },
    },
    announce: nothing,
    onNews: nothing,
    askToLast: nothing,
  };
}
