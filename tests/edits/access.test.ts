import { produce } from 'immer';
import { expect, test } from 'vitest';
import { changeLaneAccess, withClass, withTopSpeed } from '../../app/edits/access';

const plain = { id: 'main', from: 'a', to: 'b', type: 'avenue' };
const kerb = { direction: 'forward', lane: 0 };
const changed = (road, place, change) => produce(road, (draft) => changeLaneAccess(draft, place, change));

test('a lane that is limited and opened again is as it was', () => {
  const noCars = changed(plain, kerb, (access) => withClass(access, 'car', false));
  expect(noCars.laneAccess).toEqual([{ ...kerb, classes: ['taxi', 'van', 'truck', 'bus'] }]);
  expect(changed(noCars, kerb, (access) => withClass(access, 'car', true))).toStrictEqual(plain);
  const fast = changed(plain, kerb, (access) => withTopSpeed(access, 'min', 30));
  expect(changed(fast, kerb, (access) => withTopSpeed(access, 'min', undefined))).toStrictEqual(plain);
});

test('one end of the range of top speeds pushes the other, and other lanes keep their limits', () => {
  const inner = { direction: 'backward', lane: 1, classes: ['bus'] };
  const start = { ...plain, laneAccess: [inner, { ...kerb, topSpeed: { min: 30, max: 40 } }] };
  expect(changed(start, kerb, (access) => withTopSpeed(access, 'max', 20)).laneAccess).toEqual([
    { ...kerb, topSpeed: { min: 20, max: 20 } },
    inner,
  ]);
});
