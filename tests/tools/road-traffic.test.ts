import { expect, test } from 'vitest';
import { deleteObjects } from '../../app/edits/objects';
import { detachPaths, reversePaths } from '../../app/edits/paths';
import { layoutScene } from '../../app/network/layout';
import { PATH_SPEED, ROAD_SPEED } from '../../app/scene/complete';
import { edit } from '../../renderer/document/document';
import { activeTool, choose, line, placesOf, scene } from './hands';
import { crossroads, nodeNear, nodeOf, notices, roadHands, street } from './road-hands';

test('a path forks from a road and joins it again, as an arm of two junctions', () => {
  roadHands(street, { tool: 'path' }).clicks([-50, 1], [-30, 50], [30, 50], [50, -1]);
  const [from, join] = [nodeNear([-50, 0]).id, nodeNear([50, 0]).id];
  expect(scene().paths).toMatchObject([{ fork: { from }, join }]);
  expect([from, join].map((id) => layoutScene(scene()).junctions.get(id).arms.length)).toEqual([3, 3]);
  expect(reversePaths(scene(), ['path-1']).paths).toMatchObject([{ fork: { from: join }, join: from }]);
});

const drive = line('drive', [[60, 60]], { join: 'x' });

test('a detached path keeps its shape, and leaves the junction’s settings', () => {
  roadHands(crossroads({ bans: [{ from: 'drive', to: 'west' }] }, { paths: [drive] }), { tool: 'move' });
  edit('Detach', (before) => detachPaths(before, ['drive']));
  expect([placesOf(scene().paths[0]), nodeOf('x').bans]).toEqual([
    [
      [60, 60],
      [0, 0],
    ],
    undefined,
  ]);
  expect(notices()).toContain('lost a banned turn');
});

test('a path’s end that is put back on its node changes nothing', () => {
  const hands = roadHands(crossroads({ bans: [{ from: 'drive', to: 'west' }] }, { paths: [drive] }), { tool: 'move' });
  const before = scene();
  choose('paths', 'drive');
  hands.drag([0, 0], [1, 1]);
  expect(scene()).toBe(before);
});

test('a path outlives the node that it joined, and its end can be dropped on a road', () => {
  const hands = roadHands(crossroads({}, { paths: [drive] }), { tool: 'move' });
  choose('paths', 'drive');
  hands.drag([0, 0], [60, 0]);
  const { id } = nodeNear([60, 0]);
  expect(scene().paths[0].join).toBe(id);
  edit('Delete', (before) => deleteObjects(before, [{ kind: 'nodes', id }]));
  expect([placesOf(scene().paths[0]), scene().paths[0].join]).toEqual([
    [
      [60, 60],
      [60, 0],
    ],
    undefined,
  ]);
  expect(notices()).toContain('drive is no longer connected to the road.');
});

test('a spawner goes on a node, and clicks then add and remove its destinations', () => {
  const hands = roadHands(crossroads(), { tool: 'spawner' });
  hands.click([-85, 0]);
  expect([scene().spawners, activeTool()]).toMatchObject([[{ on: 'w', speed: ROAD_SPEED }], 'destinations']);
  hands.clicks([100, 0], [0, 80], [0, -80], [0, 80], [-100, 0]);
  hands.key('Enter');
  expect([scene().spawners[0].to, activeTool()]).toEqual([['e', 'n'], 'move']);
});

test('a spawner dragged from a path to a node takes the road’s speeds', () => {
  const paths = [
    line('lane', [
      [40, 60],
      [100, 60],
    ]),
  ];
  const hands = roadHands(
    { ...street, paths, spawners: [{ id: 'cars', on: 'lane', interval: { min: 3, max: 6 } }] },
    { tool: 'move' },
  );
  expect(scene().spawners[0].speed).toEqual(PATH_SPEED);
  choose('spawners', 'cars');
  hands.drag([40, 60], [100, 0]);
  expect(scene().spawners[0]).toMatchObject({ on: 'e', speed: ROAD_SPEED });
});
