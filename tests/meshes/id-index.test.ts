import { expect, test } from 'vitest';
import { hash } from '../../app/maths/random';
import { IdIndex } from '../../renderer/simulation/id-index';

test('finds each id of the latest list where it stands, and no other', () => {
  const index = new IdIndex();
  for (const count of [0, 1, 3, 500, 20, 0]) {
    const ids = Uint32Array.from({ length: 600 }, (_, at) => (at % 2 ? at + count : hash(count, at)));
    index.fill(ids, count);
    expect([...ids].map((id) => index.indexOf(id))).toEqual([...ids].map((id) => ids.subarray(0, count).indexOf(id)));
  }
});
