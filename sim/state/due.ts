let list = new Int32Array();

/**
 * The slots below `top` whose step has come, until the next call. They are listed without a branch: who is due is
 * all but random, and a wrong guess costs more than the arithmetic.
 */
export function listDue(dueAt: Int32Array, top: number, step: number): Int32Array {
  if (list.length <= top) list = new Int32Array(2 * top + 1);
  const slots = list;
  let count = 0;
  for (let slot = 0; slot < top; slot++) {
    slots[count] = slot;
    count += (dueAt[slot] - step - 1) >>> 31;
  }
  return slots.subarray(0, count);
}
