/** In pixels: the middle of a label's lower edge, with y upward, and its size. */
interface Box {
  x: number;
  y: number;
  width: number;
  height: number;
}

/** Leaves room for a label's pointer. */
const GAP = 6;
const MOST_ROWS = 3;

const overlaps = (a: Box, b: Box): boolean =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && a.y < b.y + b.height && b.y < a.y + a.height;

/** Keeps labels clear of one another. Each gives way to those that were placed before it, so that none flickers. */
export class LabelStack<Key> {
  private readonly boxes = new Map<Key, Box | undefined>();

  /** The pixels by which a label must rise; undefined if it has no room, or no box as it is out of view. */
  place(key: Key, wanted: Box | undefined): number | undefined {
    const box = wanted && this.findRoom(key, wanted);
    this.boxes.set(key, box);
    return box && box.y - wanted.y;
  }

  remove(key: Key): void {
    this.boxes.delete(key);
  }

  private findRoom(key: Key, wanted: Box): Box | undefined {
    const earlier: Box[] = [];
    for (const [other, box] of this.boxes) {
      if (other === key) break;
      if (box) earlier.push(box);
    }
    const box = { ...wanted };
    for (let row = 0; row < MOST_ROWS; row++) {
      const covered = earlier.find((other) => overlaps(box, other));
      if (!covered) return box;
      box.y = covered.y + covered.height + GAP;
    }
    return undefined;
  }
}
