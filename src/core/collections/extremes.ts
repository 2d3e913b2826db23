/** The first item with the least measure, if there is any. */
export function least<Item>(
  items: Iterable<Item>,
  measure: (item: Item) => number,
): Item | undefined {
  let [best, lowest]: [Item | undefined, number] = [undefined, Infinity];
  for (const item of items) {
    const value = measure(item);
    if (value < lowest) [best, lowest] = [item, value];
  }
  return best;
}

export function greatest<Item>(
  items: Iterable<Item>,
  measure: (item: Item) => number,
): Item | undefined {
  return least(items, (item) => -measure(item));
}
