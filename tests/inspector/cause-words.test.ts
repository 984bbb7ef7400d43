import { expect, it } from 'vitest';
import { causeWords } from '../../renderer/inspector/cause-words';

it.each([
  [{ cause: 'signal' }, {}, 'A traffic light'],
  [{ cause: 'signal' }, { isOnTrack: true }, 'A red block signal'],
  [{ cause: 'halting', carrier: { isHalted: false } }, {}, 'Pulling in to stop'],
  [{ cause: 'halting', carrier: { isHalted: true } }, {}, 'Calling at a stop'],
  [{ cause: 'changing-lane' }, {}, 'Waiting for a gap to change lanes'],
  [{ cause: 'changing-lane' }, { hasBuses: true }, 'Changing lanes, or letting a bus out'],
])('words %j with %j', (vehicle, setting, words) => {
  expect(causeWords(vehicle, setting)).toBe(words);
});
