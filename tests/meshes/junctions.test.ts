import { describe, expect, it } from 'vitest';
import { FINISH, LAYER } from '../../app/meshes/street-style';
import { pointAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { createScene } from '../../app/scene/complete';
import { node, randomJunction, road } from '../support/random-roads';
import { hardScene } from '../support/runs';
import { buildScenery, over, solidTriangles } from './drawn';

const SEEDS = Array.from({ length: 25 }, (_, seed) => seed + 1);
const isAsphalt = ({ colour }) => colour === FINISH.asphalt.colour;
const areaOf = (corners) =>
  Math.abs(corners.reduce((sum, [x, , z], at) => sum + corners.at(at - 1)[0] * z - corners.at(at - 1)[2] * x, 0)) / 2;

function pointsOfTurns(scene) {
  return [...layoutScene(scene).junctions.values()]
    .flatMap(({ turns }) => turns)
    .flatMap(({ curve }) => [0.05, 0.3, 0.5, 0.7, 0.95].map((share) => pointAt(curve, share * curve.length)));
}

describe('the asphalt of a junction', () => {
  it.each(SEEDS)('fills its outline exactly once, and lies under every turn (seed %d)', (seed) => {
    const scene = randomJunction(seed);
    const alone = { ...scene, nodes: scene.nodes.map((entry) => ({ ...entry, hidden: entry.id !== 'middle' })) };
    const [{ arrays }] = buildScenery({ ...alone, spawners: [] }).tiles;
    const surface = solidTriangles({ ...alone, spawners: [] })
      .slice(0, arrays.tags.length / 3)
      .filter(isAsphalt);
    const outline = layoutScene(scene).junctions.get('middle').kerbs.flat();
    const filled = surface.reduce((sum, { corners }) => sum + areaOf(corners), 0);
    expect(filled / areaOf(outline.map(({ x, y, z }) => [x, y, z]))).toBeCloseTo(1, 2);
    for (const { x, z } of pointsOfTurns(scene)) expect(over(surface, x, z)).not.toEqual([]);
  });

  it('follows a hillside, with its paint upon it', () => {
    const flat = crossroads('priority');
    const nodes = flat.nodes.map((entry) => ({
      ...entry,
      position: { ...entry.position, y: 20 + 0.08 * entry.position.x },
    }));
    const scene = { ...flat, nodes };
    const triangles = solidTriangles(scene);
    const asphalt = triangles.filter(isAsphalt);
    const gapAt = (x, y, z) => Math.min(...over(asphalt, x, z).map((hit) => Math.abs(hit.y - y)));
    for (const { x, y, z } of pointsOfTurns(scene)) expect(gapAt(x, y, z)).toBeLessThan(0.25);
    const paint = triangles.filter(({ colour }) => colour === FINISH.marking.colour);
    expect(paint.length).toBeGreaterThan(50);
    for (const { corners } of paint) {
      const middle = [0, 1, 2].map((axis) => (corners[0][axis] + corners[1][axis] + corners[2][axis]) / 3);
      expect(gapAt(...middle)).toBeLessThan(0.02);
    }
  });
});

function crossroads(control, drivingSide = 'right', type = 'street') {
  const ends = [node('n', 0, -80), node('e', 80, 0), node('s', 0, 80), node('w', -80, 0)];
  const majorArms = ['e-middle', 'w-middle'];
  return createScene({
    settings: { drivingSide },
    nodes: [node('middle', 0, 0, { control, majorArms }), ...ends],
    roads: ends.map(({ id }) => road(id, 'middle', { type })),
  });
}

describe.each([
  ['right', 1.75],
  ['left', -1.75],
])('markings where traffic keeps %s', (side, lane) => {
  /** How much of a line across a lane of the southern arm is painted. */
  const paintedShare = (scene, x, fromMouth) => {
    const z =
      layoutScene(scene)
        .junctions.get('middle')
        .arms.find(({ id }) => id === 's-middle').mouth.z + fromMouth;
    const paint = solidTriangles(scene).filter(({ colour }) => colour === FINISH.marking.colour);
    return (
      Array.from({ length: 30 }, (_, step) => over(paint, x - 1.45 + step / 10, z).length > 0).filter(Boolean).length /
      30
    );
  };

  it('has a stop line, teeth or nothing across the incoming lane, by its control', () => {
    const across = (control, x = lane) => paintedShare(crossroads(control, side), x, 0.5);
    expect([across('signal'), across('stop'), across('first-come'), across('stop', -lane)]).toEqual([1, 1, 0, 0]);
    expect(across('priority')).toBeGreaterThan(0.2);
    expect(across('priority')).toBeLessThan(0.6);
  });

  it('has a crosswalk inside the mouth only between sidewalks', () => {
    expect(paintedShare(crossroads('signal', side), lane, -3)).toBeGreaterThan(0.4);
    expect(paintedShare(crossroads('signal', side, 'alley'), lane, -3)).toBe(0);
  });

  it('has a signal head at the kerb of each approach, and none without a signal', () => {
    const [{ arms, armIds }] = buildScenery(crossroads('signal', side)).signals;
    expect(arms.map(({ arm }) => arm)).toEqual(armIds);
    const { stops, pole } = arms.find(({ arm }) => arm === 's-middle');
    expect(stops[0].point.x).toBeCloseTo(lane);
    expect(-pole / lane).toBeGreaterThan(2);
    expect(buildScenery(crossroads('stop', side)).signals).toEqual([]);
  });
});

it('carries the lines and the median round a bend', () => {
  const nodes = [node('a', 0, -80), node('b', 0, 0), node('c', 80, 0)];
  const scene = createScene({ nodes, roads: [road('a', 'b', { type: 'avenue' }), road('c', 'b', { type: 'avenue' })] });
  const inner = layoutScene(scene)
    .junctions.get('b')
    .turns.filter(({ fromLane }) => fromLane === 1);
  const [a, b] = inner.map(({ curve }) => pointAt(curve, curve.length / 2));
  const hits = over(solidTriangles(scene), (a.x + b.x) / 2, (a.z + b.z) / 2);
  expect(hits.sort((first, second) => second.y - first.y)[0]).toMatchObject({
    colour: FINISH.grass.colour,
    looksUp: true,
  });
});

it('plants an island inside a roundabout', () => {
  const hits = over(solidTriangles(hardScene('full-roundabout')), 0.3, 0.2);
  expect(hits).toMatchObject([{ layer: LAYER.solid, looksUp: true }]);
});
