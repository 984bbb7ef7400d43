import { expect, it } from 'vitest';
import { LIMITS } from '../../app/scene/limits';
import { numberScale } from '../../renderer/inspector/fields/number-text';

const speed = (unit) => numberScale({ kind: 'number', bounds: LIMITS.speed, unit: 'speed' }, unit);

it.each([
  ['12.5', 12.5],
  ['12,5', 12.5],
  ['.5*3', 1.5],
  ['-4', -4],
  ['(10 + 5) * 2', 30],
  ['50 km/h', 50],
  ['1,000', NaN],
  ['30 mph', NaN],
  ['km/h', NaN],
  ['1/0', NaN],
])('reads %s as %d', (text, number) => {
  expect(speed('km/h').parse(text)).toBe(number);
});

it('stores speeds in m/s, within the limits, and shows what was typed', () => {
  expect(speed('km/h').toScene(36)).toBe(10);
  expect(speed('mph').toScreen(speed('mph').toScene(30))).toBe(30);
  expect(speed('m/s').toScene(5000)).toBe(LIMITS.speed.max);
});

it('never shows a tiny scale as 0', () => {
  expect(numberScale({ kind: 'number', bounds: LIMITS.modelScale }, 'm/s').toScreen(0.00254)).toBe(0.00254);
});
