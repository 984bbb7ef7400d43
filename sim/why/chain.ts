// Follows who waits for whom, until it comes to one who waits for no vehicle or back to one that it has met.
import type { ObjectRef } from '../../app/scene/types';
import { STEP_SECONDS } from '../protocol/frame';
import type { Party, Wait, WaitChain } from '../protocol/why';
import { emptyPose, poseOf } from '../run/poses';
import { laneOfNose, noseOf } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { placeAhead } from './places';
import { awaitedBy, reasonOf } from './reason';

export function explainWait(world: World, first: number): WaitChain {
  const met = new Set<number>();
  let ringStart = first;
  for (; ringStart !== NONE && !met.has(ringStart); ringStart = awaitedBy(world, ringStart)) met.add(ringStart);

  const waits: Wait[] = [];
  let ringFrom: number | undefined;
  for (const vehicle of met) {
    const awaited = awaitedBy(world, vehicle);
    const other = awaited === NONE ? undefined : partyOf(world, awaited);
    const last = waits.at(-1);
    if (last?.kind === 'following' && isQueuing(world, vehicle) && vehicle !== ringStart) {
      last.between.push(last.other!.position);
      last.other = other;
      continue;
    }
    if (vehicle === ringStart) ringFrom = waits.length;
    const reason = reasonOf(world, vehicle);
    // That one who is given way to or in the way is moving goes without saying.
    if (reason.kind === 'moving' && (last?.kind === 'giving-way' || last?.kind === 'changing-lane')) break;
    const headsQueue = last?.kind === 'following' && (reason.kind === 'moving' || reason.kind === 'starting');
    const queuesFor = headsQueue ? placeAheadOf(world, vehicle) : undefined;
    waits.push({ ...reason, vehicle: partyOf(world, vehicle), other, between: [], ...(queuesFor && { queuesFor }) });
  }
  return { waits, ringFrom, standingSeconds: world.state.vehicles.standingSteps[first] * STEP_SECONDS };
}

export function isQueuing(world: World, vehicle: number): boolean {
  return world.state.vehicles.cause[vehicle] === CAUSE.following && awaitedBy(world, vehicle) !== NONE;
}

function placeAheadOf(world: World, vehicle: number): ObjectRef | undefined {
  const place = placeAhead(world, laneOfNose(world.state, vehicle), noseOf(world.state, vehicle));
  return place.kind === 'nodes' || place.kind === 'crossings' ? place : undefined;
}

function partyOf(world: World, vehicle: number): Party {
  const { id, type } = world.state.vehicles;
  const { x, y, z } = poseOf(world, vehicle, emptyPose());
  return { id: id[vehicle], typeId: world.scene.vehicleTypes[type[vehicle]].id, position: { x, y, z } };
}
