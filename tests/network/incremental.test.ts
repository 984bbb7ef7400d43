import { expect, test, vi } from 'vitest';
import { compileScene } from '../../app/network/compile';
import { laneMapping } from '../../app/network/lane-mapping';
import { junctionOf, layoutScene, shapeOf, signalledJunctions } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { crookedTown } from '../support/crooked-town';
import { networkText } from '../support/network-text';
import { randomEdit } from '../support/random-edits';
import { randomRoadEdit } from '../support/random-road-edits';
import { node, road } from '../support/random-roads';
import { dice, randomScene } from '../support/random-scenes';
import { path } from '../support/runs';

/** Compiles the scenes in turn, and only then compares each result with one from scratch. */
async function expectEachAsFromScratch(scenes) {
  const results = scenes.map((scene) => [compileScene(scene), layoutScene(scene)]);
  vi.resetModules();
  const fresh = { ...(await import('../../app/network/compile')), ...(await import('../../app/network/layout')) };
  scenes.forEach((scene, edit) => {
    fresh.compileScene(createScene());
    const expected = networkText([fresh.compileScene(scene), fresh.layoutScene(scene)]);
    expect(networkText(results[edit]) === expected, `after edit ${edit}`).toBe(true);
  });
}

test.each([1, 2])('every network of a series of road edits is, and stays, as if compiled afresh (%i)', async (seed) => {
  const roll = dice(seed);
  const scenes = [crookedTown(4)];
  while (scenes.length < 14) scenes.push(roll.chance(0.15) ? roll.pick(scenes) : randomRoadEdit(scenes.at(-1), roll));
  await expectEachAsFromScratch(scenes);
});

test.each([1, 2, 3])(
  'junctions and roads shaped one at a time, between edits, are those of a layout (%i)',
  async (seed) => {
    const roll = dice(seed);
    const scenes = [crookedTown(6)];
    while (scenes.length < 10) scenes.push(randomRoadEdit(scenes.at(-1), roll));
    const asked = scenes.map((scene) => ({
      junctions: scene.nodes.filter(() => roll.chance(0.2)).map(({ id }) => [id, junctionOf(scene, id)]),
      roads: scene.roads.filter(() => roll.chance(0.1)).map(({ id }) => [id, shapeOf(scene, id)]),
      signalled: signalledJunctions(scene).map(({ id }) => id),
    }));
    await expectEachAsFromScratch(scenes.slice(-1));
    scenes.forEach((scene, edit) => {
      const { junctions, roads } = layoutScene(scene);
      const laid = {
        junctions: asked[edit].junctions.map(([id]) => [id, junctions.get(id)]),
        roads: asked[edit].roads.map(([id]) => [id, roads.get(id)]),
        signalled: [...junctions.values()].filter(({ signal }) => signal).map(({ id }) => id),
      };
      expect(networkText(asked[edit]) === networkText(laid), `after edit ${edit}`).toBe(true);
    });
  },
);

test('a ring road gains and loses a junction and a spawner', async () => {
  const nodes = [node('a', 0, 0), node('b', 90, 0), node('c', 90, 90), node('d', 0, 90), node('e', 180, 180)];
  const ring = createScene({ nodes, roads: [road('a', 'b'), road('c', 'b'), road('c', 'd'), road('d', 'a')] });
  const more = createScene({
    nodes,
    roads: [road('c', 'e')],
    spawners: [{ id: 's', on: 'd', interval: { min: 3, max: 3 } }],
  });
  const spur = { ...ring, roads: [...ring.roads, ...more.roads] };
  await expectEachAsFromScratch([ring, spur, ring, { ...ring, spawners: more.spawners }, ring]);
});

test('paths and crossings are edited, buried under copies and dug out again', async () => {
  const roll = dice(5);
  const scenes = [randomScene(5)];
  while (scenes.length < 12) scenes.push(randomEdit(scenes.at(-1), roll));
  const scene = scenes.at(-1);
  const copies = Array.from({ length: 200 }, (_, copy) =>
    path(`copy${copy}`, [
      [0, 0],
      [100, 0],
    ]),
  );
  const buried = { ...scene, paths: [...scene.paths, ...createScene({ paths: copies }).paths] };
  await expectEachAsFromScratch([...scenes, buried, scene]);
  expect(compileScene(buried).buriedLane).toBeDefined();
});

test('a junction is dragged about, gaining and losing gates but no lanes', async () => {
  const { between } = dice(6);
  const town = crookedTown(3);
  const draggedTo = (x, z) => ({ ...town, nodes: town.nodes.with(4, { ...town.nodes[4], position: { x, y: 0, z } }) });
  await expectEachAsFromScratch(Array.from({ length: 10 }, () => draggedTo(between(60, 120), between(60, 120))));
});

test('moving a node leaves the curves of distant lanes alone', () => {
  const town = crookedTown(5);
  const before = layoutScene(town).lanes;
  const after = layoutScene({
    ...town,
    nodes: town.nodes.with(0, { ...town.nodes[0], position: { x: 0, y: 0, z: 0 } }),
  });
  const moved = after.lanes.filter(({ curve }, lane) => curve !== before[lane].curve);
  expect(moved.length).toBeGreaterThan(0);
  expect(moved.length).toBeLessThan(before.length / 5);
});

test.each([1, 2, 3])('old lanes are found by their keys, however the list has changed (%i)', (seed) => {
  const { chance, between } = dice(seed);
  const all = Array.from({ length: 3000 }, (_, at) => ({ key: `${at}` }));
  const before = all.filter((_, at) => chance(0.99) && (at < 1000 || at > 1200 * (seed - 1)));
  const after = all.filter(() => chance(0.99)).map((lane) => ({ ...lane }));
  if (seed === 3) after.sort(() => between(-1, 1));
  expect([...laneMapping(before, after)]).toEqual(before.map(({ key }) => after.findIndex((lane) => lane.key === key)));
});
