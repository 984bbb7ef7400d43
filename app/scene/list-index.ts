import { ListCache } from './list-cache';

/** A shorter list is indexed faster than an earlier one can be found and compared. */
const WORTH_SHARING = 500;
const LISTS_REMEMBERED = 4;

/**
 * Keeps an index of the places in each list that is in use. A drag makes a new list at every move, with
 * the same keys in the same places; such a list takes over the index of the one before.
 */
export function listIndex<Item, Index>(
  build: (list: readonly Item[]) => Index,
  sameKeys: (a: Item, b: Item) => boolean,
): (list: readonly Item[]) => Index {
  const indexes = new ListCache<Index>();
  let recent: (readonly Item[])[] = [];
  const isAlike = (a: readonly Item[], b: readonly Item[]): boolean => {
    if (a.length !== b.length) return false;
    for (let at = 0; at < a.length; at++) if (a[at] !== b[at] && !sameKeys(a[at], b[at])) return false;
    return true;
  };
  return (list) => {
    let index = indexes.get(list);
    if (index) return index;
    const alike = recent.find((other) => isAlike(other, list));
    index = (alike && indexes.share(list, alike)) ?? indexes.set(list, build(list), list.length);
    if (list.length >= WORTH_SHARING)
      recent = [list, ...recent.filter((other) => other !== alike)].slice(0, LISTS_REMEMBERED);
    return index;
  };
}
