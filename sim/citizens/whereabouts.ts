// Which place a citizen goes to, and the counts of who is where.
import { hash, uniform } from '../../app/maths/random';
import type { Use } from '../../app/scene/types';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { DAY, HOUR } from './day';
import { townOf, type Town } from './town';

/** A visitor's first choice is one of the few nearest, and failing that any of many. */
const NEAREST = { liked: 3, known: 24 };
const CITIZENS = 0x70776e;

export const seedOf = ({ scene }: World, citizen: number): number => hash(hash(CITIZENS, scene.settings.seed), citizen);

export const isVisit = ({ places }: Town, place: number): boolean =>
  places[place].use === 'shop' || places[place].use === 'leisure';

/** For one who is at `from`. A visit's room is taken from now on. NONE if there is none anywhere near. */
export function choosePlace(world: World, citizen: number, use: Use, from: number): number {
  const { home, job, taken, turnedAway, clock } = world.state.citizens;
  if (use === 'home' || use === 'work') return (use === 'home' ? home : job)[citizen];
  const town = townOf(world.scene);
  const { position } = town.places[from];
  const hasRoom = (place: number) => taken[place] < town.capacities[place];
  const liked = town.nearest(use, position, NEAREST.liked);
  const whim = uniform(seedOf(world, citizen), Math.floor(clock / HOUR));
  let place = liked.at(Math.floor(whim * whim * liked.length)) ?? NONE;
  if (place !== NONE && !hasRoom(place)) {
    turnedAway[place]++;
    place = town.nearest(use, position, NEAREST.known).find(hasRoom) ?? NONE;
  }
  if (place !== NONE) taken[place]++;
  return place;
}

export function enter({ state: { citizens } }: World, citizen: number, place: number): void {
  citizens.at[citizen] = place;
  citizens.present[place]++;
  if (place === citizens.home[citizen]) citizens.leftCar[citizen] = 0;
}

export function leave({ scene, state: { citizens } }: World, citizen: number): void {
  const place = citizens.at[citizen];
  citizens.at[citizen] = NONE;
  citizens.present[place]--;
  if (isVisit(townOf(scene), place)) citizens.taken[place]--;
}

/** Within a day from now. */
export function wakeAt({ state: { citizens } }: World, citizen: number, time: number): void {
  const { first, next } = citizens.timetable;
  const slot = Math.max(Math.ceil(time), Math.floor(citizens.clock) + 1) % DAY;
  next[citizen] = first[slot];
  first[slot] = citizen;
}

/** Moves the clock on, and lists as due those whose time it passes. */
export function advanceClock({ state: { citizens } }: World, seconds: number): void {
  const { first, next } = citizens.timetable;
  const from = Math.floor(citizens.clock) + 1;
  citizens.clock += seconds;
  for (let second = from; second <= citizens.clock && citizens.count > 0; second++) {
    for (let citizen = first[second % DAY]; citizen !== NONE; citizen = next[citizen]) citizens.due.push(citizen);
    first[second % DAY] = NONE;
  }
}
