/** Drops the page's long timers, by one of which it fetches code ahead of need. */
export function withoutPrefetching(page) {
  return page.addInitScript(() => {
    const set = setTimeout;
    globalThis.setTimeout = (action, delay) => (delay >= 1000 ? 0 : set(action, delay));
  });
}
