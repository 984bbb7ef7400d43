// Records as columns of typed arrays. A row is a slot, reused once it is freed.

export const NONE = -1;

type Column = Float64Array | Int32Array | Uint8Array;

export interface Slots {
  /** Slots below this have been used. */
  top: number;
  capacity: number;
  free: number[];
}

export function grown<Array extends Column>(column: Array, length: number): Array {
  const larger = new (column.constructor as new (length: number) => Array)(length);
  larger.set(column);
  return larger;
}

/** Growing replaces the table's columns, so none may be held across this call. */
export function takeSlot(table: Slots): number {
  const reused = table.free.pop();
  if (reused !== undefined) return reused;
  if (table.top === table.capacity) {
    table.capacity = Math.max(64, table.capacity * 2);
    for (const [name, column] of Object.entries(table)) {
      if (ArrayBuffer.isView(column)) Object.assign(table, { [name]: grown(column as Column, table.capacity) });
    }
  }
  return table.top++;
}
