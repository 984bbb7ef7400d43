// Each trip takes the quickest of walking, driving and transit, as the traffic is when it begins.
import { uniform } from '../../app/maths/random';
import { groundDistance } from '../../app/maths/vectors';
import { MODES } from '../protocol/city';
import type { World } from '../state/state';
import { planJourney } from '../transit/journeys';
import { BEELINE_SPEED } from '../walking/estimates';
import { planWalk, type WalkPlan } from '../walking/trips';
import { planDrive } from './driving';
import type { Trip } from './state';
import { townOf } from './town';
import { seedOf } from './whereabouts';

const OWNERSHIP_DRAW = -20;

const ownsCar = (world: World, citizen: number): boolean =>
  uniform(seedOf(world, citizen), OWNERSHIP_DRAW) < world.scene.settings.city.carOwnership;

/** With no way at all, as between places far from any road, the trip is a walk that has no plan. */
export function planTrip(world: World, citizen: number, from: number, to: number): { trip: Trip; walk?: WalkPlan } {
  const { places } = townOf(world.scene);
  const [start, end] = [places[from], places[to]];
  const hasCar = ownsCar(world, citizen) && !world.state.citizens.leftCar[citizen];
  const drive = hasCar ? planDrive(world, seedOf(world, citizen), start, end) : undefined;
  const journey = planJourney(world, start.position, end.position);
  const quickest = Math.min(drive?.seconds ?? Infinity, journey?.seconds ?? Infinity);

  // Walking is searched for only where it could win.
  const beeline = groundDistance(start.position, end.position);
  const couldWin = beeline / BEELINE_SPEED.best < quickest;
  const walk = couldWin ? planWalk(world, start.position, end.position) : undefined;
  const guess = couldWin && quickest < Infinity ? undefined : beeline / BEELINE_SPEED.usual;
  const seconds = { walk: walk?.seconds ?? guess, car: drive?.seconds, transit: journey?.seconds };
  const mode = MODES.reduce((a, b) => ((seconds[b] ?? Infinity) < (seconds[a] ?? Infinity) ? b : a));
  const rides = mode === 'transit' ? journey!.rides : [];
  return {
    trip: { from, to, purpose: end.use!, mode, seconds, hasCar, isSeen: false, rides, ridesBegun: 0, drive, tries: 0 },
    walk,
  };
}
