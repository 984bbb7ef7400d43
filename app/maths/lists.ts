/** Adds to the end of a key's list, which is begun if there is none. */
export function addTo<Key, Item>(lists: Map<Key, Item[]>, key: Key, item: Item): void {
  const list = lists.get(key);
  if (list) list.push(item);
  else lists.set(key, [item]);
}

/** As `map`, but gives back the very list if every item stays the same. */
export function mapKeeping<Item>(list: Item[], change: (item: Item) => Item): Item[] {
  const next = list.map(change);
  return next.every((item, index) => item === list[index]) ? list : next;
}
