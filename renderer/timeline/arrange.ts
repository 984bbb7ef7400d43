export const MARK_PIXELS = 14;

export interface Arranged<Item> {
  mark: Item;
  /** Pixels from the start of the track. */
  x: number;
  /** How many more of its kind it stands for. */
  more: number;
}

/** Marks that would cover one another stand side by side, the first of each kind for the rest of that kind. */
export function arrange<Item extends { kind: string; time: number }>(
  marks: Item[],
  xOf: (time: number) => number,
): Arranged<Item>[] {
  const rows: Arranged<Item>[][] = [];
  for (const mark of marks.toSorted((a, b) => a.time - b.time)) {
    const [row, x] = [rows.at(-1), xOf(mark.time)];
    const free = row ? row.at(-1)!.x + MARK_PIXELS : -Infinity;
    const twin = row?.find((each) => each.mark.kind === mark.kind);
    if (!row || x >= free) rows.push([{ mark, x, more: 0 }]);
    else if (twin) twin.more++;
    else row.push({ mark, x: free, more: 0 });
  }
  return rows.flat();
}
