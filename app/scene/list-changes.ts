/** The records that only one of two lists holds, by identity. Quick when the lists differ in one place or a few. */
export function listChanges<Item>(before: readonly Item[], after: readonly Item[]): { gone: Item[]; come: Item[] } {
  let [start, endBefore, endAfter] = [0, before.length, after.length];
  while (start < endBefore && start < endAfter && before[start] === after[start]) start++;
  while (endBefore > start && endAfter > start && before[endBefore - 1] === after[endAfter - 1]) {
    endBefore--;
    endAfter--;
  }
  const [old, now] = [before.slice(start, endBefore), after.slice(start, endAfter)];
  const gone = new Set(old.filter((item, at) => item !== now[at]));
  const come = now.filter((item, at) => item !== old[at] && !gone.delete(item));
  return { gone: [...gone], come };
}

export const sameItems = <Item>(a: readonly Item[], b: readonly Item[]): boolean =>
  a === b || (a.length === b.length && a.every((item, at) => item === b[at]));
