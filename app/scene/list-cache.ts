// What is worked out from a list would live as long as the list, and the undo history keeps a thousand versions of a
// city's. This cache lets go of the values that have gone longest unused, so that it holds only so much.

/** Values made from shorter lists than this are too small to count. */
const FEWEST_COUNTED = 100;
/** It keeps the values of this many items of lists, or of this many lists if that is more. */
const KEPT = { items: 100_000, lists: 12 };

interface Entry<Value> {
  value: Value | undefined;
  items: number;
  usedAt: number;
}

export class ListCache<Value> {
  private readonly entries = new WeakMap<object, Entry<Value>>();
  private counted: WeakRef<Entry<Value>>[] = [];
  private uses = 0;

  get(key: object): Value | undefined {
    const entry = this.entries.get(key);
    if (entry) entry.usedAt = ++this.uses;
    return entry?.value;
  }

  /** `items` is the length of the list that `value` was made from. */
  set(key: object, value: Value, items: number): Value {
    const replaced = this.entries.get(key);
    if (replaced) replaced.value = undefined;
    const entry = { value, items, usedAt: ++this.uses };
    this.entries.set(key, entry);
    if (items >= FEWEST_COUNTED) this.makeRoomFor(entry);
    return value;
  }

  /** Gives `key` the value of `other`, if that has one, at no further cost. */
  share(key: object, other: object): Value | undefined {
    const entry = this.entries.get(other);
    if (entry) this.entries.set(key, entry);
    return this.get(key);
  }

  private makeRoomFor(newest: Entry<Value>): void {
    const older = this.counted
      .flatMap((ref) => {
        const entry = ref.deref();
        return entry?.value === undefined ? [] : { ref, entry };
      })
      .sort((a, b) => b.entry.usedAt - a.entry.usedAt);
    this.counted = [new WeakRef(newest)];
    let { items } = newest;
    for (const { ref, entry } of older) {
      items += entry.items;
      if (items <= KEPT.items || this.counted.length < KEPT.lists) this.counted.push(ref);
      else entry.value = undefined;
    }
  }
}
