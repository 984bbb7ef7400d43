import { expect, test } from 'vitest';
import { withTerrain } from '../../app/edits/terrain-follow';
import { between, offset, rightOf } from '../../app/maths/vectors';
import { armsOf } from '../../app/meshes/roads/arms';
import { junctionLook } from '../../app/meshes/roads/junction';
import { APRON } from '../../app/meshes/roads/section';
import { EDGE } from '../../app/meshes/street-style';
import { PATCH_SIDE, patchMesh } from '../../app/meshes/terrain/patch-mesh';
import { directionAt, pointAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { findById } from '../../app/scene/lookup';
import { drawnGroundOf, fittedGroundOf } from '../../app/terrain/fitted';
import { groundHeight, interpolated } from '../../app/terrain/height';
import { dice } from '../support/random-scenes';
import { hill, node, randomHills, road, roadAlong } from './hills';

/** A junction of curved roads and a winding path, on hills. In some, nothing has followed the ground. */
function hillTown(seed, relief = 1) {
  const random = dice(seed);
  const { between, pick, chance } = random;
  const count = pick([2, 3, 4, 5]);
  const bearings = Array.from({ length: count }, (_, arm) => ((arm + between(0, 0.4)) * 2 * Math.PI) / count);
  const toward = (bearing) => ({ x: Math.sin(bearing), y: 0, z: Math.cos(bearing) });
  const flat = createScene({
    nodes: [
      node('hub', 0, 0),
      ...bearings.map((bearing, arm) => node(`n${arm}`, 150 * Math.sin(bearing), 150 * Math.cos(bearing))),
    ],
    roads: bearings.map((bearing, arm) =>
      road('hub', `n${arm}`, {
        type: pick(['alley', 'street', 'avenue', 'boulevard']),
        endDirection: toward(bearing + between(-1, 1)),
      }),
    ),
    paths: [{ id: 'path', waypoints: [-150, -50, 50, 150].map((x) => ({ x, y: 0, z: between(190, 230) })) }],
  });
  const terrain = randomHills(random, relief);
  return chance(0.75) ? withTerrain(flat, terrain) : { ...flat, terrain };
}

function pavedPoints(scene) {
  const layout = layoutScene(scene);
  const across = (curve, start, end, halfWidth) =>
    Array.from({ length: Math.floor((end - start) / 1.3) + 1 }, (_, step) => start + 1.3 * step).flatMap((distance) =>
      [-1, -0.5, 0, 0.5, 1].map((share) =>
        offset(pointAt(curve, distance), rightOf(directionAt(curve, distance)), share * halfWidth),
      ),
    );
  const junctions = [...layout.junctions.values()].flatMap((junction) => {
    const roadOf = (id) => ({ shape: layout.roads.get(id), isStart: findById(scene.roads, id).from === junction.id });
    const { surface, rims } = junctionLook(junction, armsOf(junction, roadOf), 'right');
    const inside = surface.flatMap(([a, b, c]) => [a, b, c, between(a, between(b, c, 0.5), 2 / 3)]);
    return [...inside, ...rims.flat().map(({ point }) => point)];
  });
  return {
    junctions,
    roads: [...layout.roads.values()].flatMap(({ curve, start, end, profile }) =>
      across(curve, start, end, profile.halfWidth + profile.sidewalk),
    ),
    paths: layout.lanes.flatMap(({ pathId, curve }) => (pathId ? across(curve, 0, curve.length, EDGE.kerb) : [])),
  };
}

/** The height of the very triangles that are drawn, from the coarsest patch whose cells are within `step`. */
function meshHeights(scene, step) {
  const { whole, shaped } = fittedGroundOf(scene);
  const meshes = new Map();
  return (x, z) => {
    let patch = whole;
    while (patch.step > step && !patch.isFinest) patch = patch.children.find(({ box }) => x < box.maxX && z < box.maxZ);
    if (!meshes.has(patch)) meshes.set(patch, patchMesh(patch, shaped).positions);
    const vertex = (column, row) => (row - patch.row + 1) * PATCH_SIDE + column - patch.column + 1;
    return interpolated((column, row) => meshes.get(patch)[3 * vertex(column, row) + 1], patch.step)(x, z);
  };
}

const highest = (points, measure) => points.reduce((most, point) => Math.max(most, measure(point)), -Infinity);
const seeds = Array.from({ length: 25 }, (_, seed) => seed + 1);

test.each(seeds)('at any zoom the drawn ground is never above a road, a junction or a path (seed %d)', (seed) => {
  const scene = hillTown(seed);
  const paved = pavedPoints(scene);
  for (const step of [0, 4, 16, 64]) {
    const heightAt = meshHeights(scene, step);
    for (const [kind, points] of Object.entries(paved)) {
      expect(
        highest(points, ({ x, y, z }) => heightAt(x, z) - y),
        `${kind} at ${step} m`,
      ).toBeLessThan(0.001);
    }
  }
});

test.each(seeds)('seen from close by, the ground comes up to roads on moderate hills (seed %d)', (seed) => {
  const scene = hillTown(seed, 0.35);
  // Retaining walls close the gaps at a junction, where roads at different heights come too close for banks.
  const roads = pavedPoints(scene).roads.filter(({ x, z }) => Math.hypot(x, z) > 40);
  const [drawn, meshed] = [drawnGroundOf(scene), meshHeights(scene, 0)];
  expect(highest(roads, ({ x, y, z }) => y - drawn(x, z))).toBeLessThan(APRON);
  expect(highest(roads, ({ x, z }) => Math.abs(drawn(x, z) - meshed(x, z)))).toBeLessThan(0.001);
});

test('a bridge leaves the ground alone, and a low ramp is banked up', () => {
  const scene = withTerrain(roadAlong([-200, 0], [-100, 8], [100, 8]), hill(0, 0, 60, 2, undefined, 'lower'));
  const drawn = drawnGroundOf(scene);
  expect([-80, 0, 50].map((x) => drawn(x, 2))).toEqual(
    [-80, 0, 50].map((x) => expect.closeTo(groundHeight(scene, x, 2))),
  );
  expect(drawn(-175, 2)).toBeCloseTo(1.95, 1);
});

test('a tunnel is covered between two portals, with open cuttings, even with no terrain', () => {
  const scene = roadAlong([-200, 0], [-100, -10], [100, -10], [200, 0]);
  const drawn = drawnGroundOf(scene);
  expect([-170, -110, 0, 110, 170].map((x) => drawn(x, 0))).toEqual(
    [-3.05, 0, 0, 0, -3.05].map((y) => expect.closeTo(y)),
  );
  const portals = fittedGroundOf(scene).whole.works.flatMap((work) => work.portals);
  expect(portals.map(({ position, inward }) => [Math.round(position.y), Math.sign(inward.x)])).toEqual([
    [-6, 1],
    [-6, -1],
  ]);
});

test('with no terrain and no tunnel there is nothing to draw', () => {
  expect(fittedGroundOf(roadAlong([0, 0], [100, 8]))).toBeUndefined();
});

test('moving a node refits only the ground near its roads', () => {
  const scene = { ...roadAlong([-300], [-200], [-100], [100], [200], [300]), terrain: hill(0, 0, 400, 1) };
  const keysOf = (any) => [-250, -40, 250].map((x) => fittedGroundOf(any).whole.finestAt(x, 5).key);
  const before = keysOf(scene);
  const after = keysOf({
    ...scene,
    nodes: scene.nodes.with(5, { ...scene.nodes[5], position: { x: 300, y: 2, z: 9 } }),
  });
  expect(after.map((key, index) => key === before[index])).toEqual([true, true, false]);
});
