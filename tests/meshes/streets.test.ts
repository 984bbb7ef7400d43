import { describe, expect, it } from 'vitest';
import { lampPosition } from '../../app/meshes/signal';
import { FINISH, LAYER } from '../../app/meshes/street-style';
import { createScene } from '../../app/scene/complete';
import { hardScene, path, spawner } from '../support/runs';
import { buildScenery, over, solidTriangles } from './drawn';

const trianglesOf = (source) => solidTriangles(createScene(source));
const seenAt = (triangles, x, z) => over(triangles, x, z).sort((a, b) => b.layer - a.layer)[0]?.colour;

const east = (z = 0, rest = {}) =>
  path(
    `east${z}`,
    [
      [-60, z],
      [60, z],
    ],
    rest,
  );
const north = (x = 0) =>
  path(`north${x}`, [
    [x, 60],
    [x, -60],
  ]);
const crossing = { id: 'lights', position: { x: 0, y: 0, z: 0 } };

describe('streets', () => {
  it('have asphalt, an edge line and a kerb', () => {
    const triangles = trianglesOf({ paths: [east()] });
    const across = [1, 2, 3, 4].map((z) => seenAt(triangles, 1, z));
    expect(across).toEqual([FINISH.asphalt.colour, FINISH.line.colour, FINISH.kerb.colour, undefined]);
  });

  it('show no line or kerb across a street that they meet', () => {
    const triangles = trianglesOf({ paths: [east(), north()] });
    for (const [x, z] of [
      [1, 2],
      [2, 1],
      [1, 3],
      [3, 1],
    ])
      expect(seenAt(triangles, x, z)).toBe(FINISH.asphalt.colour);
  });

  it('share one line when they run 4 m apart', () => {
    const triangles = trianglesOf({ paths: [east(-2), east(2)] });
    const across = [-1, -0.2, 0, 0.2, 1].map((z) => seenAt(triangles, 1, z) === FINISH.line.colour);
    expect(across).toEqual([false, false, true, false, false]);
  });

  it('point their arrows the way that traffic goes', () => {
    const triangles = trianglesOf({ paths: [east()] });
    expect(seenAt(triangles, 15.5, 0.4)).toBe(FINISH.arrow.colour);
    expect(seenAt(triangles, 14.5, 0.4)).toBe(FINISH.asphalt.colour);
  });

  it('are a thin line when turned off, and nothing when hidden', () => {
    const bare = trianglesOf({ paths: [east(0, { street: false })] });
    expect([seenAt(bare, 1, 0), seenAt(bare, 1, 1)]).toEqual([FINISH.guide.colour, undefined]);
    const paths = [east(0, { hidden: true })];
    const [crossings, spawners] = [[{ ...crossing, hidden: true }], [spawner('east0', 1, 1, { hidden: true })]];
    expect(trianglesOf({ paths, crossings, spawners })).toEqual([]);
  });

  it('keep millimetres far from the origin', () => {
    const triangles = trianglesOf({
      paths: [
        path('far', [
          [90_000, 90_000.001],
          [90_050, 90_000.001],
        ]),
      ],
    });
    const widest = Math.max(...triangles.flatMap(({ corners }) => corners.map(([, , z]) => z)));
    expect(widest).toBeCloseTo(90_003.301, 3);
  });

  it('stand on piers, but never on the street below', () => {
    const bridge = path('bridge', [
      [-56, 0, 7],
      [56, 0, 7],
    ]);
    const feet = (paths) =>
      trianglesOf({ paths }).flatMap(({ layer, corners }) =>
        layer === LAYER.solid ? corners.filter(([, y]) => y === 0).map(([x]) => Math.abs(x)) : [],
      );
    expect(Math.min(...feet([bridge]))).toBeLessThan(1);
    expect(Math.min(...feet([bridge, north()]))).toBeCloseTo(15.5, 0);
  });

  it('rebuild only the tile that an edit touches', () => {
    const scene = createScene({ paths: [east(0), east(2000)] });
    const before = buildScenery(scene).tiles;
    const [kept, edited] = scene.paths;
    const waypoints = edited.waypoints.map((waypoint) => ({ ...waypoint, x: waypoint.x + 1 }));
    const after = buildScenery({ ...scene, paths: [kept, { ...edited, waypoints }] }).tiles;
    expect(after.map((tile) => before.includes(tile))).toEqual([true, false]);
  });

  it.each(['sharp-corners', 'hairpin', 'short-pieces', 'loop-and-bridge'])('are finite in %s', (name) => {
    const { tiles } = buildScenery(hardScene(name));
    expect(tiles.length).toBeGreaterThan(0);
    for (const { arrays } of tiles) expect(arrays.positions.every(Number.isFinite)).toBe(true);
  });
});

describe('a crossing', () => {
  const armsOf = (source) => buildScenery(createScene(source)).signals[0].arms;

  it.each([
    ['right', 1],
    ['left', -1],
  ])('has four stop lines and heads on the %s before any path enters', (drivingSide, side) => {
    const arms = armsOf({ crossings: [crossing], settings: { drivingSide } });
    const stops = arms.map(({ stops: [{ point }] }) => [Math.round(point.x), Math.round(point.z)]);
    expect(stops).toEqual([
      [-2 * side, -12],
      [12, -2 * side],
      [2 * side, 12],
      [-12, 2 * side],
    ]);
    expect(Math.sign(lampPosition(arms[2], 0)[0])).toBe(side);
  });

  it('turns its arms with its heading', () => {
    const [northArm] = armsOf({ crossings: [{ ...crossing, heading: 90 }] });
    expect(northArm.edge.x).toBeCloseTo(-12);
  });

  it('puts a stop line across each lane that enters', () => {
    const triangles = trianglesOf({ crossings: [crossing], paths: [east(3), east(7)] });
    const painted = [-2, 3, 7].map((z) => seenAt(triangles, -12.3, z) === FINISH.marking.colour);
    expect(painted).toEqual([false, true, true]);
  });
});

it.each([true, false])('a crossing has asphalt only if a path through it has (%s)', (street) => {
  const scene = createScene({
    paths: [{ id: 'lane', street, waypoints: [-50, 50].map((x) => ({ x, y: 0, z: 0 })) }],
    crossings: [{ id: 'lights', position: { x: 0, y: 0, z: 0 } }],
  });
  expect(over(solidTriangles(scene), 0.5, 5).length > 0).toBe(street);
});
