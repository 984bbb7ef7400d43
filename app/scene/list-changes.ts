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
