import { expect, test } from 'vitest';
import { directionAt, pointAt } from '../../app/network/curve';
import { Polyline } from '../../app/network/polyline';

test.each([
  [0.3, 1],
  [16, 2],
  [97.31, 13],
  [780, 1],
  [780, 98],
])('a straight of %d m in %d steps reads the same without its samples as with them', (metres, steps) => {
  const line = new Polyline();
  for (let step = 0; step <= steps; step++) {
    const along = (metres * step) / steps;
    line.add(1000 + 0.6 * along, 3, -70 - 0.8 * along);
  }
  const [sampled, straight] = [line.curve(), line.straightCurve()];
  const readings = (curve) =>
    Array.from({ length: 2 * sampled.cells + 4 }, (_, half) => (half / 2 - 1) * curve.spacing).map((distance) => [
      pointAt(curve, distance),
      directionAt(curve, distance),
    ]);
  expect(readings(straight)).toEqual(readings(sampled));
  expect(straight.box).toEqual(sampled.box);
  expect([...straight.shapePoints]).toEqual([...sampled.points.slice(0, 3), ...sampled.points.slice(-3)]);
  expect(straight.points).toEqual(sampled.points);
});
