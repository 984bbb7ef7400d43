// Places ambient vehicles where no one would notice. Each wedge round a viewer gets its share by its length of lane,
// which is what fills the streets ahead of one that moves. After a cut, what was out of range before is open to them
// too, as no one has seen it empty.
import { hash, streamFor, uniform } from '../../app/maths/random';
import { directionAt, pointAt } from '../../app/network/curve';
import { BESIDE, sightWithin } from '../../app/sight/ambient-range';
import { isRingFull } from '../driving/rings';
import { tryToPlace } from '../spawning/placement';
import { typeChoices } from '../spawning/spawners';
import { DRAW, pickWeighted } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { AMBIENT } from '../state/vehicles';
import { comesNearer, needsOf, type Round } from './round';
import type { Spot } from './surroundings';
import { isNoticed, metresTo } from './view';

const TRIES_FOR_EACH = 5;

export function fill(world: World, round: Round): void {
  const [{ ambient }, { target }] = [world.state, round];
  if (ambient.alive >= target) return;
  const mix = typeChoices([], world.scene);
  if (mix.length === 0) return;
  const needs = needsOf(world, round).map(({ spots, lacks }) => ({ spots, weight: Math.max(0, lacks) }));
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
  // One that draws away would mostly be gone again before it was seen.
  return comesNearer(round, middle, ahead) && !isNoticed(world, round, body, middle, ahead);
}

/** Where there is no tour, a road that begins within sight would stay empty unless it were fed from its start. */
function wayInto({ network, router }: World, round: Round, { lane }: Spot, type: number): Spot | undefined {
  if (round.around.touring.length > 0 || round.isCut || !router.entrances.includes(lane)) return undefined;
  const metres = metresTo(round.eyes, pointAt(network.lanes[lane].curve, 0));
  const isUsable = metres > BESIDE && metres < sightWithin(round.radius) && router.isOpen(network.lanes[lane], type);
  return isUsable ? { lane, distance: 0 } : undefined;
}
