import { describe, expect, it } from 'vitest';
import { offset, rightOf } from '../../app/maths/vectors';
import { TIMBER } from '../../app/meshes/rail/track';
import { INSTANCE } from '../../app/meshes/roads/batches';
import { FINISH, LAYER } from '../../app/meshes/street-style';
import { directionAt, nearestOnCurve, pointAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { BUILT_IN_ROADS } from '../../app/scene/built-in-roads';
import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';
import { buildScenery, bend, instancesOf, over, solidTriangles } from './drawn';

const at = (id, x, y, z, rest = {}) => ({ id, position: { x, y, z }, ...rest });
const CURVE = { startDirection: { x: 1, y: 0, z: 0 }, endDirection: { x: -0.3, y: 0, z: 1 } };
const climbingBend = (type, far = 0, drivingSide = 'right') =>
  createScene({
    settings: { drivingSide },
    nodes: [at('a', far, 0, far), at('b', far + 70, 8, far + 110)],
    roads: [road('a', 'b', { type, ...CURVE })],
  });
const coloursAt = (triangles, { x, z }) => over(triangles, x, z).map(({ colour }) => colour);

describe('a bent road', () => {
  it.each(Object.keys(BUILT_IN_ROADS))('of type %s has asphalt or sleepers under its lanes, 90 km out', (type) => {
    const { colour } = BUILT_IN_ROADS[type].isRail ? TIMBER : FINISH.asphalt;
    const scene = climbingBend(type, 90_000);
    const triangles = solidTriangles(scene).filter(({ layer }) => layer !== LAYER.solid);
    for (const { curve } of layoutScene(scene).lanes) {
      for (let distance = 0.5; distance < curve.length; distance += 7) {
        const { x, y, z } = pointAt(curve, distance);
        const [top] = over(triangles, x, z).sort((a, b) => b.layer - a.layer);
        expect(top).toMatchObject({ colour, looksUp: true });
        expect(Math.abs(top.y - y)).toBeLessThan(0.02);
      }
    }
  });

  it.each(['left', 'right'])('has its lines between its lanes when traffic keeps %s', (side) => {
    const bent = climbingBend('street', 0, side);
    const scene = { ...bent, roads: [{ ...bent.roads[0], lanes: { forward: 2, backward: 1 } }] };
    const triangles = solidTriangles(scene);
    const { curve } = layoutScene(scene).lanes.find(({ road }) => road.place === 1);
    const toKerb = side === 'right' ? 1 : -1;
    for (let distance = 1; distance < curve.length; distance += 9) {
      const beside = (by) => offset(pointAt(curve, distance), rightOf(directionAt(curve, distance)), toKerb * by);
      expect(coloursAt(triangles, beside(1.75))).toContain(FINISH.laneLine.colour);
      expect(coloursAt(triangles, beside(-1.57))).toContain(FINISH.centreLine.colour);
      expect(coloursAt(triangles, beside(6.5))).toContain(FINISH.paving.colour);
    }
  });

  it('measures its dashes along the curve, and fits a whole number of them', () => {
    const scene = climbingBend('street');
    const { curve } = layoutScene(scene).roads.get('a-b');
    const instances = buildScenery(scene).roads.flatMap(instancesOf);
    expect(instances.length).toBeGreaterThan(0);
    for (const instance of instances) {
      for (let step = 0; step <= instance[INSTANCE.steps]; step++) {
        const [x, , z, along] = bend(instance, [0, 0, step]);
        expect(Math.abs(nearestOnCurve(curve, { x, z }).distance - along)).toBeLessThan(0.05);
      }
      const dashes = curve.length / instance[INSTANCE.period];
      expect(dashes).toBeCloseTo(Math.round(dashes), 3);
    }
  });
});

describe('many roads', () => {
  const ids = Array.from({ length: 30 }, (_, index) => index);
  const scene = createScene({
    nodes: ids.flatMap((row) => [node(`w${row}`, 0, 30 * row), node(`e${row}`, 200, 30 * row)]),
    roads: ids.map((row) => road(`w${row}`, `e${row}`, { type: row % 2 ? 'avenue' : 'street' })),
  });

  it('share one mesh and one draw call for each type', () => {
    const { roads } = buildScenery(scene);
    expect(roads.map((batch) => instancesOf(batch).length)).toEqual([15, 15]);
  });

  it('keep all that an edit does not touch', () => {
    const before = buildScenery(scene);
    const after = buildScenery({ ...scene, nodes: scene.nodes.with(0, { ...scene.nodes[0], ...at('w0', -9, 0, 0) }) });
    const rebuilt = (kind) => after[kind].filter((entry) => !before[kind].includes(entry));
    expect([rebuilt('roads').length, rebuilt('tiles').length]).toEqual([1, 1]);
    expect(before.roads.map(({ mesh }) => mesh)).toContain(rebuilt('roads')[0].mesh);
  });

  it('are not drawn when hidden', () => {
    expect(solidTriangles({ ...scene, roads: scene.roads.map((entry) => ({ ...entry, hidden: true })) })).toEqual([]);
  });
});

describe('over and under', () => {
  const bridge = { nodes: [at('a', -60, 8, 0), at('b', 60, 8, 0)], roads: [road('a', 'b', { type: 'avenue' })] };
  const feetOf = (scene) =>
    solidTriangles(createScene(scene))
      .flatMap(({ layer, corners }) => (layer === LAYER.solid ? corners : []))
      .flatMap(([x, y]) => (y < 1e-4 ? x : []));

  it('stands a bridge on piers, which keep off the road below', () => {
    expect(feetOf(bridge).some((x) => Math.abs(x) < 2)).toBe(true);
    const feet = feetOf({
      nodes: [...bridge.nodes, node('c', 0, -50), node('d', 0, 50)],
      roads: [...bridge.roads, road('c', 'd')],
    });
    expect(feet.length).toBe(feetOf(bridge).length);
    expect(Math.min(...feet.map(Math.abs))).toBeGreaterThan(5.75);
  });

  it('gives only the buried part of a tunnel a ghost', () => {
    const nodes = [node('a', 0, 0), at('b', 200, -11, 0, { elevation: -11 })];
    const { roads } = buildScenery(createScene({ nodes, roads: [road('a', 'b')] }));
    const [ghost, ...others] = roads.filter(({ buried }) => buried).flatMap(instancesOf);
    expect(others).toEqual([]);
    expect(Math.abs(bend(ghost, [0, 0, 0])[0] - 100)).toBeLessThan(2.5);
    expect(bend(ghost, [0, 0, 1])[0]).toBeCloseTo(200, 1);
  });
});

it('bare roads show only their edges, and their junction is paved once one arm is', () => {
  const scene = createScene({
    nodes: [node('hub', 0, 0), node('w', -80, 0), node('e', 80, 0), node('s', 0, 80)],
    roads: ['w', 'e', 's'].map((end) => road('hub', end, { bare: true })),
  });
  expect([...new Set(solidTriangles(scene).map(({ colour }) => colour))]).toEqual([FINISH.guide.colour]);
  const lit = createScene({ ...scene, nodes: scene.nodes.with(0, { ...scene.nodes[0], control: 'signal' }) });
  expect(solidTriangles(lit).some(({ layer }) => layer === LAYER.solid)).toBe(true);
  const mixed = solidTriangles({ ...scene, roads: scene.roads.with(0, { ...scene.roads[0], bare: undefined }) });
  expect(coloursAt(mixed, { x: 1, z: 1 })).toContain(FINISH.asphalt.colour);
  expect(coloursAt(mixed, { x: 40, z: 1 })).toEqual([]);
});
