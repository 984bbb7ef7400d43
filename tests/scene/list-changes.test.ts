import fc from 'fast-check';
import { expect, test } from 'vitest';
import { rareItems } from '../../app/scene/list-changes';

test('a filter that remembers its last list agrees with one that does not', () => {
  const isRare = (value) => value === 0;
  const lists = fc.array(fc.array(fc.nat(4), { minLength: 3, maxLength: 4 }));
  fc.assert(
    fc.property(lists, (versions) => {
      const rare = rareItems(isRare);
      for (const list of versions) expect(rare(list)).toEqual(list.filter(isRare));
    }),
    { seed: 1 },
  );
});
