import { ListCache } from './list-cache';

/** Remembers what was made from some lists, while the first of them is in use and the rest are the same. */
export function remembered<Source, Value>(
  listsOf: (source: Source) => object[],
  make: (source: Source) => Value,
): (source: Source) => Value {
  const made = new ListCache<{ lists: object[]; value: Value }>();
  return (source) => {
    const lists = listsOf(source);
    const known = made.get(lists[0]);
    if (known?.lists.every((list, index) => list === lists[index])) return known.value;
    const value = make(source);
    made.set(lists[0], { lists, value }, Math.max(...lists.map((list) => (Array.isArray(list) ? list.length : 0))));
    return value;
  };
}
