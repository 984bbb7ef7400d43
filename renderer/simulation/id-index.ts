/** Where each id stands in a list. A Map of a city's vehicles would take a millisecond to fill, many times a second. */
export class IdIndex {
  private ids: Uint32Array = new Uint32Array();
  /** An open hash table of indices, at most a quarter full; -1 is empty. */
  private table = new Int32Array([-1, -1]);

  fill(ids: Uint32Array, count: number): void {
    this.ids = ids;
    if (this.table.length < 4 * count) this.table = new Int32Array(2 ** Math.ceil(Math.log2(4 * count)));
    this.table.fill(-1);
    for (let index = 0; index < count; index++) this.table[this.cellOf(ids[index])] = index;
  }

  /** -1 if it is not there. */
  indexOf(id: number): number {
    return this.table[this.cellOf(id)];
  }

  private cellOf(id: number): number {
    const { ids, table } = this;
    const mask = table.length - 1;
    let cell = Math.imul(id, 0x9e3779b1) >>> Math.clz32(mask);
    while (table[cell] >= 0 && ids[table[cell]] !== id) cell = (cell + 1) & mask;
    return cell;
  }
}
