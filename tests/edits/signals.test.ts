import { expect, it } from 'vitest';
import { signalSite } from '../../app/edits/signal-sites';
import { addPhase, movePhase, toggleMovement, updateSignals } from '../../app/edits/signals';
import { createScene } from '../../app/scene/complete';
import { goesInPhase } from '../../app/signals/movements';
import { SIGNAL_PRESETS } from '../../app/signals/presets';
import { armLights } from '../../renderer/signals/arm-lights';
import { secondsIntoCycle } from '../../renderer/traffic/signal-report';
import { crossroads } from './town-scene';

const scene = createScene(crossroads);
const site = signalSite(scene, { kind: 'nodes', id: 'middle' });

/** One path straight on from the west, and one from the north that turns east. */
function crossingSite(settings = {}, heading = 0) {
  const path = (id, ...places) => ({ id, waypoints: places.map(([x, z]) => ({ x, y: 0, z })) });
  const paths = [path('a', [-60, 2], [60, 2]), path('b', [-2, -60], [-2, 6], [60, 6])];
  const crossings = [{ id: 'x', position: { x: 0, y: 0, z: 0 }, heading }];
  return signalSite(createScene({ settings, paths, crossings }), { kind: 'crossings', id: 'x' });
}

it('stores a generated plan on its node at the first real change, and not before', () => {
  const { green } = site.signal.phases[0];
  expect(updateSignals(scene, [site], ({ phases }) => (phases[0].green = green))).toBe(scene);
  const edited = updateSignals(scene, [site], ({ phases }) => (phases[0].green = 40));
  expect(edited.nodes[0].signal.phases).toEqual([{ ...site.signal.phases[0], green: 40 }, site.signal.phases[1]]);
  expect([site.isGenerated, signalSite(edited, site.ref).isGenerated]).toEqual([true, false]);
});

it('names arms clockwise from north, and tells apart two that lie the same way', () => {
  expect(site.arms.map(({ id, name }) => [id, name])).toEqual(['north', 'east', 'south', 'west'].map((id) => [id, id]));
  const fan = createScene({
    nodes: [...crossroads.nodes, ...[70, 150].map((x) => ({ id: `ne${x}`, position: { x, y: 0, z: x - 220 } }))],
    roads: [...crossroads.roads, ...[70, 150].map((x) => ({ id: `r${x}`, from: 'middle', to: `ne${x}` }))],
  });
  expect(signalSite(fan, site.ref).arms.map(({ letters }) => letters)).toEqual(['N', 'NE1', 'NE2', 'E', 'S', 'W']);
});

it('splits an arm into its turns when one is held, and joins them when all go again', () => {
  const phase = { go: ['a', 'b'], green: 10, yellow: 3, allRed: 1 };
  toggleMovement(phase, 'a', 'c', ['b', 'c']);
  expect(phase.go).toEqual(['b', { from: 'a', to: 'b' }]);
  toggleMovement(phase, 'a', 'c', ['b', 'c']);
  expect(phase.go).toEqual(['b', 'a']);
});

it("reorders phases, and gives a new one a junction's own waiting arms", () => {
  const signal = { offset: 0, phases: ['a', 'b'].map((arm) => ({ go: [arm], green: 10, yellow: 3, allRed: 1 })) };
  addPhase(signal, ['a', 'b', 'c']);
  movePhase(signal, 2, 0);
  movePhase(signal, 0, 3);
  expect(signal.phases.map(({ go }) => go)).toEqual([['c'], ['a'], ['b']]);
});

it.each(SIGNAL_PRESETS)('gives every movement a green with the %s preset', (preset) => {
  for (const { movements, preset: plan } of [site, crossingSite(), crossingSite({}, 90)]) {
    expect(movements.length).toBeGreaterThan(1);
    const { phases } = plan(preset);
    expect(movements.filter(({ from, to }) => !phases.some((phase) => goesInPhase(phase, from, to)))).toEqual([]);
  }
});

it("protects a crossing's turn only where it crosses oncoming traffic, and skips arms that have none", () => {
  const goes = (crossing, preset) => crossing.preset(preset).phases.map(({ go }) => go);
  expect(goes(crossingSite(), 'protected-turn')).toContainEqual([{ from: 'north', to: 'east' }]);
  expect(goes(crossingSite({ drivingSide: 'left' }), 'protected-turn')).toHaveLength(2);
  expect(goes(crossingSite(), 'one-arm')).toEqual([['north'], ['west']]);
});

it("points a turned crossing's arms at their own traffic", () => {
  const { arms, movements } = crossingSite({}, 90);
  for (const { from, starts } of movements) {
    const { outward } = arms.find(({ id }) => id === from);
    expect(starts[0].x * outward.x + starts[0].z * outward.z).toBeCloseTo(12, 1);
  }
});

it('places the playhead within the running stage', () => {
  const signal = { phases: [10, 20].map((green) => ({ go: [], green, yellow: 3, allRed: 2 })) };
  expect(secondsIntoCycle(signal, { phase: 1, stage: 'yellow', remaining: 1 })).toBe(37);
  expect(secondsIntoCycle(signal, { phase: 2, stage: 'green', remaining: 1 })).toBeUndefined();
});

it('draws a green on through a change of phase, but not on demand, where every green ends in a yellow', () => {
  const [{ id }] = site.approaches;
  const phases = site.signal.phases.map((phase) => ({ ...phase, go: [id] }));
  const lightsWith = (actuated) => armLights({ ...site, signal: { offset: 0, phases, actuated } }, 0, id);
  expect(lightsWith(false)).toEqual({ green: 'all', yellow: 'all', allRed: 'all' });
  expect(lightsWith(true)).toEqual({ green: 'all', yellow: 'yellow', allRed: 'none' });
});
