// Gives citizens homes and jobs, and puts each where the clock says. It is done afresh when the places, the number of
// citizens or the hour is edited: no one sees those indoors move, and those who are out finish their trips.
import { hash, streamFor, uniform } from '../../app/maths/random';
import { groundDistance } from '../../app/maths/vectors';
import { roomIn } from '../../app/scene/places';
import type { Scene } from '../../app/scene/types';
import { STEP_SECONDS } from '../protocol/frame';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { activityAt, DAY, HOUR } from './day';
import { createWheel } from './state';
import { townOf, type Town } from './town';
import { choosePlace, enter, isVisit, seedOf, wakeAt } from './whereabouts';

const FIRST_DAY = 3;
const WORKING_SHARE = 0.72;
/** Each takes the nearest of up to this many jobs drawn at random, which gives many short commutes and a few long. */
const MOST_JOBS_TRIED = 6;

export function startTown(world: World): void {
  const { citizens, step } = world.state;
  const { startHour, clockRate } = world.scene.settings.city;
  // Time 0 falls on a later day than the first, so that the longest warm-up has one to begin in.
  citizens.clock = FIRST_DAY * DAY + startHour * HOUR + step * STEP_SECONDS * clockRate;
  populate(world, undefined);
}

export function carryTown(world: World, before: Scene): void {
  const { citizens } = world.state;
  const [was, now] = [before.settings.city, world.scene.settings.city];
  for (const trip of citizens.underWay.values()) trip.drive = undefined;
  if (was.startHour !== now.startHour) citizens.clock = FIRST_DAY * DAY + now.startHour * HOUR;
  if (was.citizens === 0 && now.citizens === 0 && citizens.underWay.size === 0) return;
  const isSame = was.citizens === now.citizens && was.startHour === now.startHour;
  if (!isSame || !townOf(before).isLike(townOf(world.scene))) populate(world, townOf(before));
}

function populate(world: World, before: Town | undefined): void {
  const { scene, state } = world;
  const { citizens } = state;
  if (scene.settings.city.citizens === 0 && !before) return;
  const town = townOf(scene);
  const count = Math.min(scene.settings.city.citizens, roomIn(scene, 'home'));
  const moved = (place: number) => town.indexOf.get(before!.places[place]?.id) ?? NONE;
  const turnedAway = new Int32Array(town.places.length);
  citizens.turnedAway.forEach((visitors, place) => moved(place) !== NONE && (turnedAway[moved(place)] = visitors));
  Object.assign(citizens, {
    count,
    home: slotsIn(scene, 'home', count),
    at: new Int32Array(count).fill(NONE),
    leftCar: new Uint8Array(count),
    taken: new Int32Array(town.places.length),
    present: new Int32Array(town.places.length),
    turnedAway: turnedAway.slice(),
    timetable: createWheel(DAY, count),
    due: [],
  });
  giveJobs(world, town);
  for (const trip of citizens.underWay.values()) {
    [trip.from, trip.to] = [moved(trip.from), moved(trip.to)];
    if (trip.to !== NONE && isVisit(town, trip.to)) citizens.taken[trip.to]++;
  }
  for (let citizen = 0; citizen < count; citizen++) {
    citizens.taken[citizens.home[citizen]]++;
    if (citizens.underWay.has(citizen)) continue;
    const { use, until } = activityAt(seedOf(world, citizen), citizens.job[citizen] !== NONE, citizens.clock);
    const place = choosePlace(world, citizen, use, citizens.home[citizen]);
    enter(world, citizen, place === NONE ? citizens.home[citizen] : place);
    wakeAt(world, citizen, until);
  }
  // Being put somewhere is no visit, so no one was turned away by it.
  citizens.turnedAway = turnedAway;
}

/** `count` places of one use, each as often as its share of the capacity. There must be room for them. */
function slotsIn(scene: Scene, use: 'home' | 'work', count: number): Int32Array<ArrayBuffer> {
  const town = townOf(scene);
  const slots = new Int32Array(count);
  const room = roomIn(scene, use);
  let [capacity, filled] = [0, 0];
  for (const place of room > 0 ? town.byUse[use] : []) {
    capacity += town.capacities[place];
    slots.fill(place, filled, (filled = Math.floor((capacity * count) / room)));
  }
  return slots;
}

function giveJobs({ scene, state: { citizens } }: World, town: Town): void {
  const { count, home, taken } = citizens;
  const workers = Math.round(WORKING_SHARE * count);
  const vacancies = slotsIn(scene, 'work', Math.min(workers, roomIn(scene, 'work')));
  const stream = streamFor(scene.settings.seed, 'jobs');
  citizens.job = new Int32Array(count).fill(NONE);
  citizens.jobless = workers - vacancies.length;
  // In a random order, or the last street would be left with all the furthest jobs.
  const order = new Int32Array(count).map((_, citizen) => citizen);
  for (let left = vacancies.length, turn = 0; left > 0; left--, turn++) {
    const seed = hash(stream, turn);
    const drawn = turn + Math.floor(uniform(seed, -1) * (count - turn));
    const citizen = order[drawn];
    order[drawn] = order[turn];
    let [best, least] = [0, Infinity];
    for (let tries = Math.floor(uniform(seed, -2) * MOST_JOBS_TRIED); tries >= 0; tries--) {
      const vacancy = Math.floor(uniform(seed, tries) * left);
      const distance = groundDistance(town.places[vacancies[vacancy]].position, town.places[home[citizen]].position);
      if (distance >= least) continue;
      best = vacancy;
      least = distance;
    }
    taken[(citizens.job[citizen] = vacancies[best])]++;
    vacancies[best] = vacancies[left - 1];
  }
}
