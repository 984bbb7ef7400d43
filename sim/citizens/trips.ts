// Seeing a trip through. While the streets have their fill of citizens, or if a trip cannot go on there, it is made
// unseen: it takes the time that was reckoned for it, and counts like any other.
import { addTo } from '../../app/maths/lists';
import { groundDistance } from '../../app/maths/vectors';
import type { Point } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import { beginErrand } from '../errands/send';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CITIZEN } from '../state/vehicles';
import { platformFor, waitForRide } from '../transit/riders';
import { planWalk, startWalk } from '../walking/trips';
import { planTrip } from './choose-mode';
import { activityAt } from './day';
import { planDrive } from './driving';
import type { Trip } from './state';
import { townOf } from './town';
import { enter, isVisit, leave, seedOf, wakeAt } from './whereabouts';

const PULLING_OUT = { tries: 30, apart: toSteps(2) };
/** On the town's clock, however late one came. */
const SHORTEST_STAY = 600;
/** What is left of a trip that is cut short, on average. */
const REST_SHARE = 0.5;
/** A change of lines within this many metres takes no walk. */
const SAME_KERB = 5;

export function beginTrip(world: World, citizen: number, to: number): void {
  const { citizens } = world.state;
  const { trip, walk } = planTrip(world, citizen, citizens.at[citizen], to);
  leave(world, citizen);
  citizens.underWay.set(citizen, trip);
  if (trip.mode === 'car') return pullOut(world, citizen, trip);
  trip.drive = undefined;
  citizens.leftCar[citizen] = 1;
  const isRoom = citizens.travelling.walk + citizens.travelling.transit < world.scene.settings.city.maxWalkers;
  if (!isRoom || (trip.mode === 'walk' && !walk)) return goUnseen(world, citizen, trip);
  setSeen(world, trip, true);
  if (trip.mode === 'walk') startWalk(world, walk!, citizen);
  else walkOn(world, citizen, townOf(world.scene).places[trip.from].position);
}

function setSeen({ state }: World, trip: Trip, isSeen: boolean): void {
  state.citizens.travelling[trip.mode] += Number(isSeen) - Number(trip.isSeen);
  trip.isSeen = isSeen;
}

function setTimer({ state }: World, citizen: number, steps: number): void {
  addTo(state.citizens.timers, state.step + Math.max(1, steps), citizen);
}

export function goUnseen(world: World, citizen: number, trip = world.state.citizens.underWay.get(citizen)!): void {
  setTimer(world, citizen, toSteps(trip.seconds[trip.mode]! * (trip.isSeen ? REST_SHARE : 1)));
  setSeen(world, trip, false);
  trip.drive = undefined;
  trip.tries = 0;
}

function pullOut(world: World, citizen: number, trip: Trip): void {
  const { places } = townOf(world.scene);
  const seed = seedOf(world, citizen);
  const isRoom = world.state.citizens.travelling.car < world.scene.settings.city.maxCars;
  if (!isRoom || ++trip.tries > PULLING_OUT.tries || trip.from === NONE || trip.to === NONE)
    return goUnseen(world, citizen, trip);
  trip.drive ??= planDrive(world, seed, places[trip.from], places[trip.to]);
  if (!trip.drive) return goUnseen(world, citizen, trip);
  const { type, from, to, route } = trip.drive;
  if (beginErrand(world, { type, seed, sender: CITIZEN, owner: citizen, from, to }, route) === NONE)
    return setTimer(world, citizen, PULLING_OUT.apart);
  trip.drive = undefined;
  setSeen(world, trip, true);
}

export function endTimer(world: World, citizen: number): void {
  const trip = world.state.citizens.underWay.get(citizen)!;
  if (trip.tries > 0) pullOut(world, citizen, trip);
  else arriveAt(world, citizen);
}

/** To the stop of the next ride or, after the last, to the door. */
export function walkOn(world: World, citizen: number, from: Point): void {
  const trip = world.state.citizens.underWay.get(citizen)!;
  const ride = trip.rides.at(trip.ridesBegun);
  const to = ride ? platformFor(world, ride)?.kerb : townOf(world.scene).places[trip.to]?.position;
  if (!to) return goUnseen(world, citizen, trip);
  const walk =
    ride && trip.ridesBegun > 0 && groundDistance(from, to) < SAME_KERB ? undefined : planWalk(world, from, to);
  if (walk) startWalk(world, walk, citizen);
  else afterWalk(world, citizen);
}

export function afterWalk(world: World, citizen: number): void {
  const trip = world.state.citizens.underWay.get(citizen)!;
  if (trip.ridesBegun < trip.rides.length) waitForRide(world, citizen, trip.rides[trip.ridesBegun++]);
  else arriveAt(world, citizen);
}

export function arriveAt(world: World, citizen: number): void {
  const { citizens } = world.state;
  const trip = citizens.underWay.get(citizen)!;
  setSeen(world, trip, false);
  citizens.underWay.delete(citizen);
  citizens.trips[trip.mode]++;
  if (citizen >= citizens.count) {
    if (trip.to !== NONE && isVisit(townOf(world.scene), trip.to)) citizens.taken[trip.to]--;
    return;
  }
  // An edit may have given them another home or job on the way.
  const own = trip.to !== NONE && isVisit(townOf(world.scene), trip.to) ? trip.to : NONE;
  const job = trip.purpose === 'work' ? citizens.job[citizen] : NONE;
  const place = [own, job, citizens.home[citizen]].find((each) => each !== NONE)!;
  enter(world, citizen, place);
  const { use, until } = activityAt(seedOf(world, citizen), citizens.job[citizen] !== NONE, citizens.clock);
  wakeAt(world, citizen, use === townOf(world.scene).places[place].use ? until : citizens.clock + SHORTEST_STAY);
}
