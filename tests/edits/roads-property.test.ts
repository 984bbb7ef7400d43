import { expect, test } from 'vitest';
import { lostOverrides } from '../../app/edits/roads/overrides';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { roadsAt } from '../../app/scene/lookup';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { randomRoadEdit } from '../support/random-road-edits';
import { dice } from '../support/random-scenes';

test.each([1, 2, 3, 4, 5, 6])('random road edits leave scenes that reopen, with no orphan node (seed %i)', (seed) => {
  const random = dice(seed);
  let scene = createScene();
  let most = 0;
  for (let step = 0; step < 150; step++) {
    const before = scene;
    scene = randomRoadEdit(before, random);
    const text = writeScene(scene);
    expect(writeScene(parseScene(text))).toBe(text);
    expect(scene.nodes.filter(({ id }) => roadsAt(scene, id).length === 0)).toEqual([]);
    expect(lostOverrides(before, scene).join()).not.toMatch(/undefined/);
    most = Math.max(most, scene.roads.length);
  }
  expect(most).toBeGreaterThan(15);
  expect(layoutScene(scene).lanes.every(({ curve }) => Number.isFinite(curve.length))).toBe(true);
});
