import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createScene } from '../../app/scene/complete';
import { findById, roadsAt } from '../../app/scene/lookup';
import { applyPatch, diffScenes } from '../../app/scene/patch';

const nodes = Array.from({ length: 60 }, (_, at) => ({ id: `${at}` }));
const someNodes = fc.oneof(fc.subarray(nodes), fc.shuffledSubarray(nodes));

test('a patch rebuilds any list from any other', () => {
  const empty = createScene();
  const rebuilds = (from, to) => {
    const [before, after] = [from, to].map((list) => ({ ...empty, nodes: list }));
    expect(applyPatch(before, diffScenes(before, after)).nodes).toEqual(to);
  };
  fc.assert(fc.property(someNodes, someNodes, rebuilds), { seed: 1 });
});

test('lookups in long lists follow each edit, and still answer for the lists before', () => {
  const roads = Array.from({ length: 800 }, (_, at) => ({ id: `r${at}`, from: `${at}`, to: `${at + 1}` }));
  const renamed = roads.with(5, { ...roads[5], name: 'High Street' });
  const replaced = roads.with(5, { id: 'other', from: '5', to: '700' });
  for (const list of [roads, renamed, replaced, roads.toReversed(), roads]) {
    expect(findById(list, 'r5')).toBe(list.find(({ id }) => id === 'r5'));
    expect(roadsAt({ roads: list }, '6')).toEqual(list.filter(({ from, to }) => from === '6' || to === '6'));
  }
});
