import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { compileScene } from '../../app/network/compile';
import { createScene } from '../../app/scene/complete';
import { shareRecords } from '../../app/scene/share-records';
import { withNodeMoved } from '../support/moved-node';
import { roadGrid } from '../support/road-grid';

const textOf = (scene) => [...exportScene(scene, 'unity')].join('');

test('an export that builds on the one before is the same as a first one', () => {
  const first = roadGrid(3, 0);
  textOf(first);
  const edited = structuredClone({ ...withNodeMoved(first, 4, 9, 5), roads: first.roads.slice(1) });
  const shared = shareRecords(first, edited);
  expect(shared).toEqual(edited);
  expect(shared.nodes.filter((node) => !first.nodes.includes(node))).toEqual([edited.nodes[4]]);
  expect(shared.roadTypes).toBe(first.roadTypes);
  const again = textOf(shared);
  compileScene(createScene());
  expect(again === textOf(edited)).toBe(true);
});
