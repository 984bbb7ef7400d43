// Keeps the ambient vehicles round the viewers. Twice a second, those that are no use any more go and others come,
// unnoticed. Each wedge round a viewer gets its share by its length of lane, which is what fills the streets ahead of
// one that moves. After a cut, what was out of range before is filled at once, as no one has seen it empty.
import { dot, minus, origin, unit } from '../../app/maths/vectors';
import { directionAt, pointAt } from '../../app/network/curve';
import type { Point } from '../../app/scene/types';
import { BESIDE, sightWithin } from '../../app/sight/ambient-range';
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import { isRingFull } from '../driving/rings';
import { pointUnder } from '../run/poses';
import { arrive } from '../spawning/lifecycle';
import { tryToPlace } from '../spawning/placement';
import { typeChoices } from '../spawning/spawners';
import { DRAW, hash, pickWeighted, streamFor, uniform } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { AMBIENT } from '../state/vehicles';
import { endsNearby, SPOT_LENGTH, surroundingsOf, wedgeOf, type Spot, type Surroundings } from './surroundings';
import { isNoticed, metresTo, nearestOf, viewOf, type View } from './view';

const ROUND_STEPS = toSteps(0.5);
/** A viewer that moves this many metres in a step has cut to another place. */
const CUT = 15;
/** Metres of lane for each vehicle, at the densest. Town streets still flow at this. */
const LEAST_ROOM = 70;
/** The room comes and goes as a viewer moves, so a few more than it allows may stay. */
const CROWDED = 1.15;
/** Metres beyond the radius, so that a long vehicle placed at the very edge is not at once too far. */
const OVERSHOOT = 15;
/** One that has stood for longer than a red light lasts is of more use elsewhere. */
const STUCK_STEPS = toSteps(45);
const TRIES_FOR_EACH = 5;
const USUAL_SPEED = 12;

interface Round extends View {
  around: Surroundings;
  eyes: Point[];
  eyesBefore: Point[];
  isCut: boolean;
}

/** Returns false if there is no focus. */
export function runNearbyAmbient(world: World): boolean {
  const { focus, step } = world.state;
  const view = viewOf(world);
  if (!view) focus.eyes.length = 0;
  else if (step % ROUND_STEPS === 0 || hasCut(world, view)) renew(world, view);
  else focus.eyes = eyesOf(view);
  return view !== undefined;
}

/** For when a viewer is moved between steps, so that not one frame shows the new place empty. */
export function followCut(world: World): void {
  const view = viewOf(world);
  if (view && world.network.buriedLane === undefined && hasCut(world, view)) renew(world, view);
}

const eyesOf = ({ viewers }: View): Point[] => viewers.map(({ eye }) => eye);

const hasCut = ({ state }: World, { viewers }: View): boolean =>
  viewers.some(({ eye }) => metresTo(state.focus.eyes, eye) > CUT);

function renew(world: World, view: View): void {
  const { focus, ambient } = world.state;
  const { ambientVehicles, trafficScale } = world.scene.settings;
  const around = surroundingsOf(world, view);
  const round = { ...view, around, eyes: eyesOf(view), eyesBefore: focus.eyes, isCut: hasCut(world, view) };
  const [wanted, room] = [Math.round(ambientVehicles * trafficScale), (around.count * SPOT_LENGTH) / LEAST_ROOM];
  clearAway(world, round, Math.min(wanted, Math.ceil(CROWDED * room)));
  fill(world, round, Math.min(wanted, Math.ceil(room)));
  focus.eyes = round.eyes;
  // Should the focus go, the rest are scattered over the network.
  [ambient.target, ambient.toScatter] = [ambient.alive, 0];
}

function ambientSlots({ state: { vehicles } }: World): number[] {
  const slots: number[] = [];
  for (let slot = 0; slot < vehicles.top; slot++)
    if (vehicles.id[slot] !== 0 && vehicles.spawner[slot] === AMBIENT) slots.push(slot);
  return slots;
}

function clearAway(world: World, round: Round, most: number): void {
  const { vehicles, ambient, places } = world.state;
  const { eyes, radius, around } = round;
  const [middle, nose] = [origin(), origin()];
  const middleOf = (vehicle: number) => pointUnder(world, vehicle, vehicles.length[vehicle] / 2, middle);
  const goUnnoticed = (vehicle: number) => {
    const ahead = unit(minus(pointUnder(world, vehicle, 0, nose), middleOf(vehicle)));
    if (!isNoticed(world, round, world.scene.vehicleTypes[vehicles.type[vehicle]], middle, ahead))
      arrive(world, vehicle);
  };
  for (const vehicle of ambientSlots(world)) {
    const lane = places.visits.entries.place[places.visits.newest[vehicle]];
    if (
      metresTo(eyes, middleOf(vehicle)) > radius + OVERSHOOT ||
      vehicles.standingSteps[vehicle] > STUCK_STEPS ||
      (around.touring.length > 0 && endsNearby(world, around.centres, radius, lane))
    )
      goUnnoticed(vehicle);
  }
  if (ambient.alive > most) for (const vehicle of ambientSlots(world)) if (ambient.alive > most) goUnnoticed(vehicle);
}

function fill(world: World, round: Round, target: number): void {
  const { ambient } = world.state;
  if (ambient.alive >= target) return;
  const mix = typeChoices([], world.scene);
  if (mix.length === 0) return;
  const { wedges, count, centres } = round.around;
  // Each weighs as many vehicles as it lacks.
  const needs = wedges.map((spots) => ({ spots, weight: (target * spots.length) / count }));
  const nose = origin();
  for (const vehicle of ambientSlots(world)) {
    const need = needs[wedgeOf(centres, pointUnder(world, vehicle, 0, nose))];
    need.weight = Math.max(0, need.weight - 1);
  }
  const stream = streamFor(world.scene.settings.seed, '');
  for (let tries = TRIES_FOR_EACH * (target - ambient.alive); tries > 0 && ambient.alive < target; tries--) {
    const seed = hash(stream, ambient.draws++);
    const need = pickWeighted(needs, seed, DRAW.lane);
    const drawn = need.spots.at(Math.floor(uniform(seed, DRAW.place) * need.spots.length));
    const { type } = pickWeighted(mix, seed, DRAW.type);
    const spot = drawn && (mayAppear(world, round, drawn, type) ? drawn : wayInto(world, round, drawn, type));
    if (!spot) continue;
    if (tryToPlace(world, { seed, type, spawner: AMBIENT, destination: NONE }, spot.lane, spot.distance) !== NONE)
      need.weight = Math.max(0, need.weight - 1);
  }
}

function mayAppear(world: World, round: Round, spot: Spot, type: number): boolean {
  const { eyes, eyesBefore, radius, isCut } = round;
  const [lane, body] = [world.network.lanes[spot.lane], world.scene.vehicleTypes[type]];
  if (!world.router.isOpen(lane, type) || isRingFull(world, lane.ring)) return false;
  const distance = Math.min(lane.length, spot.distance + body.length / 2);
  const [middle, ahead] = [pointAt(lane.curve, distance), directionAt(lane.curve, distance)];
  const metres = metresTo(eyes, middle);
  if (metres > radius || metres < BESIDE + body.length / 2) return false;
  if (isCut && metresTo(eyesBefore, middle) > sightWithin(radius)) return true;
  if (metres > sightWithin(radius) && !comesNearer(round, middle, ahead)) return false;
  return !isNoticed(world, round, body, middle, ahead);
}

/** Where there is no tour, a road that begins within sight would stay empty unless it were fed from its start. */
function wayInto({ network, router }: World, round: Round, { lane }: Spot, type: number): Spot | undefined {
  if (round.around.touring.length > 0 || round.isCut || !router.entrances.includes(lane)) return undefined;
  const metres = metresTo(round.eyes, pointAt(network.lanes[lane].curve, 0));
  const isUsable = metres > BESIDE && metres < sightWithin(round.radius) && router.isOpen(network.lanes[lane], type);
  return isUsable ? { lane, distance: 0 } : undefined;
}

/** One at the far edge that does not would be gone again before it was seen. */
function comesNearer({ eyes, eyesBefore, isCut }: Round, point: Point, ahead: Point): boolean {
  const eye = eyes[nearestOf(eyes, point)];
  const moved = isCut ? origin() : minus(eye, eyesBefore[nearestOf(eyesBefore, eye)]);
  const away = minus(point, eye);
  return USUAL_SPEED * dot(ahead, away) < STEPS_PER_SECOND * dot(moved, away);
}
