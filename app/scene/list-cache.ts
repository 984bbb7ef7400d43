// What is worked out from a list would live as long as the list, and the undo history keeps a thousand versions of a
// city's. This cache lets go of the values that have gone longest unused, so that it holds only so much.

/** A shorter list counts as this many items, or a small scene would keep its values for the whole history. */
const LEAST_ITEMS = 1000;
/** It keeps the values of this many items of lists, or of this many lists if that is more. */
const KEPT = { items: 100_000, lists: 12 };

interface Use {
  items: number;
  lastAt: number;
}

interface Entry<Value> {
  value: Value | undefined;
  use: Use;
}

export class ListCache<Value> {
  private readonly entries = new WeakMap<object, Entry<Value>>();
  /** An entry is looked at only to empty it: a look would keep one whose list has gone from being collected. */
  private readonly counted: { use: Use; entry: WeakRef<Entry<Value>> }[] = [];
  private items = 0;
  private uses = 0;

  get(key: object): Value | undefined {
    const entry = this.entries.get(key);
    if (entry) entry.use.lastAt = ++this.uses;
    return entry?.value;
  }

  /** `items` is the length of the list that `value` was made from. With none, it lasts as long as `key`. */
  set(key: object, value: Value, items: number): Value {
    const entry = { value, use: { items: Math.max(items, LEAST_ITEMS), lastAt: ++this.uses } };
    this.entries.set(key, entry);
    if (items > 0) this.count(entry);
    return value;
  }

  /** Gives `key` the value of `other`, if that has one, at no further cost. */
  share(key: object, other: object): Value | undefined {
    const entry = this.entries.get(other);
    if (entry) this.entries.set(key, entry);
    return this.get(key);
  }

  private count(entry: Entry<Value>): void {
    const { counted } = this;
    counted.push({ use: entry.use, entry: new WeakRef(entry) });
    this.items += entry.use.items;
    counted.sort((a, b) => a.use.lastAt - b.use.lastAt);
    while (this.items > KEPT.items && counted.length > KEPT.lists) {
      const oldest = counted.shift()!;
      this.items -= oldest.use.items;
      const held = oldest.entry.deref();
      if (held) held.value = undefined;
    }
  }
}
