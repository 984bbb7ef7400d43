import { expect, test } from 'vitest';
import { setFootpaths } from '../../app/edits/pedestrians';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { WALKING_SPEED } from '../../app/scene/pedestrians';
import { undo } from '../../renderer/document/document';
import { setTool } from '../../renderer/tools/tool-state';
import { at, handsOn, line, scene } from '../tools/hands';

const street = {
  nodes: [
    { id: 'west', position: at([-100, 0]) },
    { id: 'east', position: at([100, 0]) },
  ],
  roads: [{ id: 'road', from: 'west', to: 'east' }],
};

test('a footpath drawn onto a road leaves the road whole, takes a spawner of people, and is undone', () => {
  const hands = handsOn(street, { tool: 'footpath', view: 'above' });
  hands.clicks([0, 60], [0, 0]);
  hands.key('Enter');
  expect(scene().paths).toMatchObject([{ name: 'Footpath 1', footpath: true }]);
  expect(scene().roads).toHaveLength(1);
  expect(layoutScene(scene()).lanes).toHaveLength(2);

  setTool('spawner');
  hands.click([0, 40]);
  expect(scene().spawners).toMatchObject([{ on: scene().paths[0].id, speed: WALKING_SPEED }]);
  undo();
  undo();
  expect(scene().paths).toEqual([]);
});

test('a path for vehicles does not fork from a footpath', () => {
  const foot = line('foot', [[-100, 0], [100, 0]], { footpath: true }); // prettier-ignore
  handsOn({ paths: [foot] }, { tool: 'path', view: 'above' }).clicks([0, 0], [0, 60]);
  expect(scene().paths[1].fork).toBeUndefined();
});

test('a branch that becomes a footpath lets go of its lane, and its spawner slows to a walk', () => {
  const paths = [line('main', [[-100, 0], [0, 0], [100, 0]]), line('side', [[50, 50]], { fork: { from: 'main1' } })]; // prettier-ignore
  const spawners = [{ id: 'people', on: 'side', interval: { min: 1, max: 1 } }];
  const changed = setFootpaths(createScene({ paths, spawners }), ['side'], true);
  expect(changed.paths[1].fork).toBeUndefined();
  expect(changed.paths[1].waypoints).toHaveLength(2);
  expect(changed.spawners[0].speed).toEqual(WALKING_SPEED);
});
