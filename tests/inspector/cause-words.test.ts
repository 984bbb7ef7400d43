import { expect, it } from 'vitest';
import { causeWords } from '../../renderer/inspector/cause-words';

it.each([
  [{ cause: 'signal' }, false, 'A traffic light'],
  [{ cause: 'signal' }, true, 'A red block signal'],
  [{ cause: 'halting', carrier: { isHalted: false } }, false, 'Pulling in to stop'],
  [{ cause: 'halting', carrier: { isHalted: true } }, false, 'Calling at a stop'],
  [{ cause: 'changing-lane' }, false, 'Waiting for a gap to change lanes'],
  [{ cause: 'letting-out' }, false, 'Letting a vehicle pull out'],
])('words %j with %j', (vehicle, isOnTrack, words) => {
  expect(causeWords(vehicle, isOnTrack)).toBe(words);
});
