// The citizens' part of a step. It comes last, when vehicles, walkers and transit have said who has got where.
import { STEP_SECONDS } from '../protocol/frame';
import { arrive } from '../spawning/lifecycle';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CITIZEN } from '../state/vehicles';
import { activityAt } from './day';
import { townOf } from './town';
import { arriveAt, endTimer, afterWalk, goUnseen, beginTrip, walkOn } from './trips';
import { advanceClock, choosePlace, seedOf, wakeAt } from './whereabouts';

/** Each trip costs some searches, so only so many begin in a step, and the rest a little late. */
const TRIPS_A_STEP = { least: 8, perCitizen: 1 / 25_000 };
/** One who has nowhere to go costs no search, but a million of them would still stall a step. */
const THOUGHTS_A_TRIP = 50;

export function runCitizens(world: World): void {
  const { citizens, errands, vehicles, walking, transit, step } = world.state;
  advanceClock(world, world.scene.settings.city.clockRate * STEP_SECONDS);
  if (citizens.count === 0 && citizens.underWay.size === 0) return;
  for (const vehicle of errands.halted) {
    if (vehicles.id[vehicle] === 0 || vehicles.spawner[vehicle] !== CITIZEN || !vehicles.isHalted[vehicle]) continue;
    arriveAt(world, vehicles.owner[vehicle]);
    arrive(world, vehicle);
  }
  for (const { sender, owner } of errands.lost) if (sender === CITIZEN) goUnseen(world, owner);
  for (const citizen of walking.arrived) afterWalk(world, citizen);
  for (const { rider, position, isStranded } of transit.alighted) {
    if (isStranded) goUnseen(world, rider);
    else walkOn(world, rider, position);
  }
  for (const citizen of citizens.timers.get(step) ?? []) endTimer(world, citizen);
  citizens.timers.delete(step);

  let effort = THOUGHTS_A_TRIP * (TRIPS_A_STEP.least + TRIPS_A_STEP.perCitizen * citizens.count);
  let thinkers = 0;
  while (thinkers < citizens.due.length && effort > 0)
    effort -= think(world, citizens.due[thinkers++]) ? THOUGHTS_A_TRIP : 1;
  citizens.due.splice(0, thinkers);
}

/** Returns whether they set out. */
function think(world: World, citizen: number): boolean {
  const { at, job, home, clock } = world.state.citizens;
  const { use, until } = activityAt(seedOf(world, citizen), job[citizen] !== NONE, clock);
  const here = townOf(world.scene).places[at[citizen]].use;
  let place = use === here ? at[citizen] : choosePlace(world, citizen, use, at[citizen]);
  // With nowhere that has room, a visitor goes home instead, and a worker stays on.
  if (place === NONE) place = here === 'work' ? at[citizen] : home[citizen];
  if (place === at[citizen]) wakeAt(world, citizen, until);
  else beginTrip(world, citizen, place);
  return at[citizen] === NONE;
}
