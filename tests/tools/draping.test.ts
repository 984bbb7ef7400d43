import { expect, test } from 'vitest';
import { pointAt } from '../../app/network/curve';
import { layoutScene } from '../../app/network/layout';
import { parseScene } from '../../app/scene/read';
import { writeScene } from '../../app/scene/write';
import { handsOn, line, scene, undoSteps } from './hands';

const hills = ({ x, z }) => 8 * Math.exp(-(x * x + z * z) / 1500) - 3 * Math.exp(-((x - 60) ** 2) / 300);
const house = ({ x }) => (Math.abs(x) < 10 ? 1.9 : 0);
const bridge = ({ x }) => (Math.abs(x) < 10 ? 6 : 0);

/** Seen from above, every ray falls straight down. It passes what is higher than its start. */
function over(heightAt, tool = 'path', source = {}) {
  const backdropAt = ({ origin }) => ({
    point: { ...origin, y: heightAt(origin) <= origin.y ? heightAt(origin) : 0 },
    backdropId: 'level',
  });
  return handsOn(source, { tool, view: 'above', backdropAt });
}

function farthestFromHills() {
  const points = layoutScene(scene()).lanes.flatMap(({ curve }) =>
    Array.from({ length: Math.ceil(curve.length) }, (_, metres) => pointAt(curve, metres)),
  );
  return Math.max(...points.map((point) => Math.abs(point.y - hills(point))));
}

const stub = line('stub', [
  [-110, 0],
  [-140, 0],
]);

test.each([
  ['a straight leg', {}, (hands) => hands.clicks([-100, 0], [120, 0])],
  ['a loop', {}, (hands) => hands.clicks([110, 0], [0, 90], [-100, 0], [110, 0])],
  ['a leg drawn backwards', { paths: [stub] }, (hands) => hands.clicks([-110, 0], [120, 0])],
  ['a curve', {}, (hands) => [hands.drag([-90, -20], [-50, 20]), hands.drag([70, 10], [100, -10])]],
])('%s follows hills and hollows', (_name, source, draw) => {
  draw(over(hills, 'path', source));
  expect(farthestFromHills()).toBeLessThan(0.4);
  expect(scene().paths[0].waypoints.length).toBeLessThan(45);
  expect(parseScene(writeScene(scene()))).toEqual(scene());
});

test("a complete crossing's approaches follow them too", () => {
  over(hills, 'complete-crossing').click([-100, 0]);
  expect(farthestFromHills()).toBeLessThan(0.4);
});

test('the extra points are part of their click', () => {
  const hands = over(hills);
  hands.clicks([-100, 0], [120, 0]);
  expect(undoSteps()).toEqual(['Draw Path']);
  hands.key('Backspace');
  expect(scene().paths).toEqual([]);
});

test.each([
  ['through a house', house, {}],
  ['under a bridge', bridge, {}],
  ['with Shift held', hills, { shift: true }],
])('a leg stays straight %s', (_name, heightAt, keys) => {
  const hands = over(heightAt);
  hands.click([-100, 0]);
  hands.click([120, 0], keys);
  expect(scene().paths[0].waypoints).toHaveLength(2);
});
