import { expect, test } from 'vitest';
import { signalTracks } from '../../app/edits/block-signals';
import { moveSpawner } from '../../app/edits/spawners';
import { exportScene } from '../../app/export/export';
import { exportSchema } from '../../app/export/schema';
import { compileScene } from '../../app/network/compile';
import { railwayOf } from '../../app/network/railway';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { displayName } from '../../app/scene/lookup';
import { parseScene } from '../../app/scene/read';
import { isTrack } from '../../app/scene/trains';
import { writeScene } from '../../app/scene/write';
import { iconOf } from '../../renderer/hierarchy/kinds';
import { LevelCrossing } from '../../renderer/tools/icons';
import { useRoadOptions } from '../../renderer/tools/road/options';
import { setTool } from '../../renderer/tools/tool-state';
import { feedback, scene, undoSteps } from '../tools/hands';
import { nodeOf, roadHands, street } from '../tools/road-hands';
import { levelCrossing, loop, node, parallelTracks, through } from './railways';

const railwayIn = (each) => railwayOf(compileScene(each).lanes);
const lengthsOf = (each) => railwayIn(each).blocks.map(({ length }) => Math.round(length / 10) * 10);

test('a track drawn over a street makes a level crossing, at which like connects only with like', () => {
  const hands = roadHands(street, { type: 'double-rail' });
  hands.clicks([0, -80], [20, 80]);
  const { lanes } = compileScene(scene());
  expect([...railwayIn(scene()).levelCrossings.values()]).toMatchObject([
    { roads: { length: 2 }, tracks: { length: 2 } },
  ]);
  expect(lanes.filter(({ next, isRail }) => next.some(({ lane }) => lanes[lane].isRail !== isRail))).toEqual([]);
  expect(findProblems(scene())).toEqual([]);
});

test('tracks and level crossings are told from roads by name and icon, and stay so when split', () => {
  const hands = roadHands(street, { type: 'double-rail' });
  expect(feedback().hint).toContain('the track starts');
  hands.clicks([0, -80], [0, 80]);
  hands.key('Enter');
  useRoadOptions.setState({ type: 'street' });
  hands.clicks([-60, 45], [60, 45]);
  const tracks = scene().roads.filter((road) => isTrack(scene(), road));
  expect(tracks.map(displayName).sort()).toEqual(['Track 1', 'Track 2', 'Track 3']);
  const iconsOf = (kind) => new Set(scene()[kind].map(({ id }) => iconOf(scene(), { kind, id })));
  expect(iconsOf('roads').size).toBe(2);
  expect(iconsOf('nodes')).toContain(LevelCrossing);
});

test('a spawner clicked on a track goes past level crossings to its end, and leaves the road time to cross', () => {
  const hands = roadHands(street, { type: 'double-rail' });
  hands.clicks([0, -95], [0, 90]);
  hands.key('Enter');
  setTool('spawner');
  hands.click([0, -30]);
  const [{ id, on, interval }] = scene().spawners;
  expect([nodeOf(on).position.z, interval]).toEqual([expect.closeTo(-95, 0), { min: 60, max: 120 }]);
  expect(moveSpawner(scene(), id, 'w').spawners[0].interval).toEqual({ min: 4, max: 8 });
  setTool('spawner');
  hands.click([30, 0]);
  expect(scene().spawners[1].on).toBe('e');
});

test('a click puts a signal on a track, which is saved, and another takes it away', () => {
  const hands = roadHands({}, { type: 'rail' });
  hands.clicks([-120, 0], [120, 0]);
  setTool('block-signal');
  hands.click([40, 0]);
  expect(lengthsOf(parseScene(writeScene(scene())))).toEqual([160, 80]);
  hands.click([40, 0]);
  expect(lengthsOf(scene())).toEqual([240]);
  expect(undoSteps().slice(-2)).toEqual(['Add Block Signal', 'Remove Block Signal']);
});

test('one segment stands for its whole stretch, which is signalled evenly and only once', () => {
  const nodes = [node('a', 0, 0), node('b', 100, 0), node('c', 510, 0), node('d', 1000, 0)];
  const roads = [...through('rail', ['a', 'b', 'c']), ...through('double-rail', ['d', 'c'], { lanes: { forward: 0, backward: 1 } })]; // prettier-ignore
  const signalled = signalTracks(createScene({ nodes, roads }), ['b-c']).scene;
  expect(lengthsOf(signalled).sort()).toEqual([240, 250, 250, 260]);
  const ids = signalled.roads.map(({ id }) => id);
  expect(signalTracks(signalled, ids).scene).toBe(signalled);
  expect(lengthsOf(signalTracks(loop(1, 0, []), ['r3-r4']).scene)).toEqual(Array(6).fill(230));
});

test('a branch at a right angle and a cramped corner are problems', () => {
  const codes = (nodes, ...lines) =>
    findProblems(createScene({ nodes, roads: lines.flatMap((ids) => through('rail', ids)) })).map(({ code }) => code);
  const line = [node('a', -200, 0), node('b', 0, 0), node('c', 200, 0)];
  expect(codes([...line, node('d', 0, 200)], ['a', 'b', 'c'], ['d', 'b'])).toEqual(['no-way-on']);
  expect(codes([...line, node('d', -200, 90)], ['a', 'b', 'c'], ['d', 'b'])).toEqual([]);
  expect(codes([...line, node('d', 0, 12)], ['a', 'b', 'd'])).toEqual(['track-too-tight']);
});

test('the export carries tracks, blocks, signals and level crossings', () => {
  const exported = (each) => exportSchema.parse(JSON.parse([...exportScene(each, 'unity')].join('')));
  const { lanes, blocks, blockSignals } = exported(parallelTracks(1, []));
  expect(blocks).toHaveLength(14);
  expect(blocks.flatMap(({ laneIds }) => laneIds).sort()).toEqual(lanes.map(({ id }) => id).sort());
  const atSwitch = blockSignals.filter(({ nodeId }) => nodeId === 'part');
  expect(atSwitch.map(({ fouledLaneIds }) => fouledLaneIds)).toEqual([[atSwitch[1].laneId], [atSwitch[0].laneId]]);
  expect(atSwitch[0].position.x).toBeLessThan(-450);

  const town = exported(levelCrossing(1, []));
  const areRail = (ids) => ids.map((id) => town.lanes.find((lane) => lane.id === id).isRail);
  const [{ nodeId, roadLaneIds, trackLaneIds }] = town.levelCrossings;
  expect([nodeId, areRail(roadLaneIds), areRail(trackLaneIds)]).toEqual(['x', [false, false], [true, true]]);
});
