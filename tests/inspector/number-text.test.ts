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

const clock = numberScale({ kind: 'number', bounds: { min: 0, max: 24 }, unit: 'clock' }, 'm/s');

it.each([
  ['7:45', 7.75],
  ['7.45', 7.75],
  ['0745', 7.75],
  ['17', 17],
  ['5:30 PM', 17.5],
  ['12:15am', 0.25],
  ['12 pm', 12],
  ['7.5', NaN],
  ['7:75', NaN],
  ['25:00', NaN],
  ['17 am', NaN],
])('reads the time %s as %d', (text, hours) => {
  expect(clock.parse(text)).toBe(hours);
});

it('shows every minute of the day as it was typed', () => {
  for (let minute = 0; minute < 24 * 60; minute++) {
    const text = new Date(minute * 60_000).toISOString().slice(11, 16);
    expect(clock.toText(clock.toScreen(clock.toScene(clock.parse(text))))).toBe(text);
  }
});
