const SLAB_BYTES = 32_768;

type ArrayKind<Values> = (new (buffer: ArrayBuffer, byteOffset: number, length: number) => Values) & {
  BYTES_PER_ELEMENT: number;
};

let slab = new ArrayBuffer(0);
let used = 0;

/** Zeroes that share their buffer with others. A city has some 100,000 short arrays, and a buffer for each is slow. */
export function pooled<Values>(Kind: ArrayKind<Values>, length: number): Values {
  const bytes = Math.ceil((length * Kind.BYTES_PER_ELEMENT) / 8) * 8;
  if (bytes > SLAB_BYTES / 8) return new Kind(new ArrayBuffer(bytes), 0, length);
  if (used + bytes > slab.byteLength) [slab, used] = [new ArrayBuffer(SLAB_BYTES), 0];
  used += bytes;
  return new Kind(slab, used - bytes, length);
}

const NOTHING: never[] = [];

/** For a list that is kept but never changed: one grown by `push` holds room for sixteen more. */
export const trimmed = <Item>(list: Item[]): Item[] => (list.length > 0 ? list.slice() : NOTHING);
