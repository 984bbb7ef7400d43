// What a citizen does in a day. Like all else that is random here it is a hash, so a million plans take no memory.
import { hash, uniform } from '../../app/maths/random';
import type { Use } from '../../app/scene/types';

export const HOUR = 3600;
export const DAY = 24 * HOUR;

/** Hours at which people set out, as a middle and how far either way. The two rush hours come from the first pair. */
const LEAVES = { work: [8, 2], errand: [11, 5], afternoon: [15.5, 3], evening: [19.75, 1.5] };
const STAYS = { work: [8.75, 1.5], shop: [0.75, 0.4], leisure: [1.75, 0.75] };
const CHANCE = { shopsAfterWork: 0.35, errand: 0.8, afternoon: 0.5, evening: 0.25, lateShift: 0.12, lunch: 0.15 };
const LATE_SHIFT_HOURS = 5;
const LUNCH_AFTER_HOURS = 4;

export interface Activity {
  use: Use;
  /** On the town's clock, when they set out for the next. */
  until: number;
}

/** Where a citizen means to be at a time on the town's clock. */
export function activityAt(seed: number, hasJob: boolean, clock: number): Activity {
  const day = Math.floor(clock / DAY);
  const stream = hash(seed, day);
  let draws = 0;
  const draw = () => uniform(stream, draws++);
  // The sum of three draws is near enough to a bell.
  const about = ([middle, range]: number[]) => middle + (range * 2 * (draw() + draw() + draw() - 1.5)) / 3;
  const now = (clock - day * DAY) / HOUR;
  let [use, until, hour]: [Use, number, number] = ['home', 24, 0];
  const go = (to: Use, at: number) => {
    hour = Math.max(hour, at);
    if (hour <= now) use = to;
    else until = Math.min(until, hour);
  };
  const visit = (to: 'shop' | 'leisure', at: number) => {
    go(to, at);
    go('home', hour + about(STAYS[to]));
  };

  if (hasJob) {
    go('work', about(LEAVES.work) + (draw() < CHANCE.lateShift ? LATE_SHIFT_HOURS : 0));
    const end = hour + about(STAYS.work);
    if (draw() < CHANCE.lunch) {
      go('shop', hour + LUNCH_AFTER_HOURS);
      go('work', hour + about(STAYS.shop));
    }
    if (draw() < CHANCE.shopsAfterWork) visit('shop', end);
    else go('home', end);
  } else {
    if (draw() < CHANCE.errand) visit('shop', about(LEAVES.errand));
    if (draw() < CHANCE.afternoon) visit('leisure', about(LEAVES.afternoon));
  }
  if (draw() < CHANCE.evening && hour < LEAVES.evening[0]) visit('leisure', about(LEAVES.evening));
  return { use, until: day * DAY + until * HOUR };
}
