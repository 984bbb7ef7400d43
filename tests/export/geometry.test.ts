import { Line3, Vector3 } from 'three';
import { expect, test } from 'vitest';
import { exportScene } from '../../app/export/export';
import { TOLERANCE } from '../../app/export/options';
import { EXPORT_TARGETS } from '../../app/export/targets';
import { compileScene } from '../../app/network/compile';
import { createScene } from '../../app/scene/complete';
import { node, road } from '../support/random-roads';
import { hardScene, path } from '../support/runs';

const exported = (...args: Parameters<typeof exportScene>) => JSON.parse([...exportScene(...args)].join(''));
const vector = ({ x, y, z }) => new Vector3(x, y, z);

test('lanes keep within the tolerance, with fewer points as it grows, and two if straight', () => {
  const hilly = path(
    'hilly',
    [
      [500, 0, 0],
      [560, 10, 4],
      [570, 80, -2],
      [640, 90, 0],
    ],
    { cornerRadius: 25 },
  );
  const slope = path('slope', [
    [700.123, 0, 0],
    [1033.7, 411.9, 17],
  ]);
  const scene = {
    ...hardScene('left-across-traffic'),
    spawners: [],
    paths: createScene({ paths: [hilly, slope] }).paths,
  };
  const counts = [TOLERANCE.min, 0.05, TOLERANCE.max].map((tolerance) => {
    const { lanes } = exported(scene, 'three', tolerance);
    let furthest = 0;
    compileScene(scene).lanes.forEach(({ curve }, lane) => {
      const points = lanes[lane].points.map(vector);
      const chords = points.slice(1).map((point, at) => new Line3(points[at], point));
      for (let at = 0; at < curve.points.length; at += 3) {
        const sample = new Vector3().fromArray(curve.points, at);
        const gaps = chords.map((chord) => chord.closestPointToPoint(sample, true, new Vector3()).distanceTo(sample));
        furthest = Math.max(furthest, Math.min(...gaps));
      }
    });
    expect(furthest).toBeLessThanOrEqual(tolerance);
    expect(lanes.find(({ pathId }) => pathId === 'slope').points).toHaveLength(2);
    return lanes.flatMap(({ points }) => points).length;
  });
  expect(counts).toEqual([...new Set(counts)].sort((a, b) => b - a));
});

test('the table holds each conflict once, as both of its lanes see it', () => {
  const scene = hardScene('five-arms');
  const { lanes, conflicts: table } = exported(scene, 'three');
  const listed = table.lane.flatMap((lane, at) => {
    const own = [lanes[lane].id, table.start[at], table.end[at]];
    const other = [lanes[table.otherLane[at]].id, table.otherStart[at], table.otherEnd[at]];
    return [
      [own, other],
      [other, own],
    ].map((sides) => [sides, table.shared[at], table.largeOnly[at]].join());
  });
  const side = ({ owner, start, end }) => [owner.key, Math.round(start * 1000) / 1000, Math.round(end * 1000) / 1000];
  const compiled = compileScene(scene)
    .lanes.flatMap(({ conflicts }) => conflicts)
    .map((conflict) => [side(conflict), side(conflict.rival), +conflict.alongside, +!conflict.carsMeet].join());
  expect(compiled.length).toBeGreaterThan(20);
  expect(listed.sort()).toEqual(compiled.sort());
});

/** From each engine's own manual: which way is up, and where an object at a yaw has its front and its right hand. */
const yUp = (handed: number) => (sin: number, cos: number) => ({
  up: new Vector3(0, 1, 0),
  ahead: new Vector3(sin, 0, cos),
  right: new Vector3(cos, 0, -sin).multiplyScalar(handed),
});
const FRAMES = {
  three: yUp(-1),
  godot: yUp(-1),
  unity: yUp(1),
  unreal: (sin, cos) => ({
    up: new Vector3(0, 0, 1),
    ahead: new Vector3(cos, sin, 0),
    right: new Vector3(-sin, cos, 0),
  }),
};

test.each(
  EXPORT_TARGETS.flatMap(
    (target) =>
      [
        [target, 'right'],
        [target, 'left'],
      ] as const,
  ),
)('%s does not mirror the map, and keeps driving on the %s', (target, drivingSide) => {
  // Seen in the editor from the south: a side road to the right, and a tall tower to the left.
  const scene = createScene({
    settings: { drivingSide },
    nodes: [
      node('south', 30, 140),
      node('middle', 10, 20, { control: 'signal' }),
      node('north', -5, -70),
      node('east', 200, 0),
    ],
    roads: [road('south', 'middle'), road('middle', 'north'), road('middle', 'east')],
    bookmarks: [{ id: 'tower', position: { x: -50, y: 40, z: 20 } }],
  });
  const file = exported(scene, target);
  const find = (list, id) => file[list].find((record) => record.id === id);
  const line = file.stopLines.find(({ arm }) => arm === 'south-middle');
  const yaw = (line.heading * Math.PI) / 180;
  const frame = FRAMES[target](Math.sin(yaw), Math.cos(yaw));
  const metres = (point, way) =>
    vector(point).sub(vector(line.position)).dot(frame[way]) / (target === 'unreal' ? 100 : 1);

  expect(metres(find('lanes', line.laneId).points[0], 'ahead')).toBeLessThan(-90);
  expect(metres(find('nodes', 'east').position, 'right')).toBeGreaterThan(150);
  expect(metres(find('bookmarks', 'tower').position, 'right')).toBeLessThan(-50);
  expect(metres(find('bookmarks', 'tower').position, 'up')).toBeCloseTo(40);
  const roadsMiddle = metres(find('nodes', 'south').position, 'right');
  expect(roadsMiddle * (drivingSide === 'right' ? -1 : 1)).toBeGreaterThan(1);
  expect(file.settings.drivingSide).toBe(drivingSide);
  const turn = file.movements.find(({ stopLineId, toArm }) => stopLineId === line.id && toArm === 'middle-east');
  expect(turn.turn).toBe('right');
  expect(metres(find('lanes', turn.laneIds[1]).points.at(-1), 'right')).toBeGreaterThan(2);
});
