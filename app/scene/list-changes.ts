/** The records that only one of two lists holds, by identity. Quick when the lists differ in one place or a few. */
export function listChanges<Item>(before: readonly Item[], after: readonly Item[]): { gone: Item[]; come: Item[] } {
  let [start, endBefore, endAfter] = [0, before.length, after.length];
  while (start < endBefore && start < endAfter && before[start] === after[start]) start++;
  while (endBefore > start && endAfter > start && before[endBefore - 1] === after[endAfter - 1]) {
    endBefore--;
    endAfter--;
  }
  const gone = new Set<Item>();
  const come: Item[] = [];
  for (let at = start; at < endBefore; at++) if (at >= endAfter || before[at] !== after[at]) gone.add(before[at]);
  for (let at = start; at < endAfter; at++) {
    if ((at >= endBefore || before[at] !== after[at]) && !gone.delete(after[at])) come.push(after[at]);
  }
  return { gone: [...gone], come };
}

export const sameItems = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a === b || (a.length === b.length && a.every((item, at) => item === b[at]));

/** A filter for a test that few records pass. Where an edit touched none that do, it reads only those that it changed. */
export function rareItems<Item>(test: (item: Item) => unknown): (list: readonly Item[]) => Item[] {
  let last: { list: readonly Item[]; found: Item[] } | undefined;
  return (list) => {
    if (last?.list === list) return last.found;
    const changes = last?.list.length === list.length && changedInPlace(last.list, list);
    last = { list, found: last && changes && !changes.some(test) ? last.found : list.filter(test) };
    return last.found;
  };
}

function changedInPlace<Item>(before: readonly Item[], after: readonly Item[]): Item[] {
  const changed: Item[] = [];
  for (let at = 0; at < after.length; at++) if (before[at] !== after[at]) changed.push(before[at], after[at]);
  return changed;
}
