// Reads one driver's last decision. Nothing is decided again here, so the reason is the one that it really acted on.
import { signalOfLight } from '../../app/network/signal-index';
import { blockageAfter } from '../blockages/nearest';
import type { Blockage } from '../blockages/state';
import { heroAwaitedBy } from '../cast/clear-way';
import { waitOf } from '../cast/waypoints';
import { ordersComing } from '../cues/coming';
import { nextLane } from '../driving/route';
import { CAUSES, LIGHT } from '../protocol/frame';
import type { Reason, WaitKind } from '../protocol/why';
import { colourOf } from '../signals/lights';
import { laneOfNose, noseOf } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { DETAIL, WAITING_SPEED } from '../state/waits';
import { reportCarrier } from '../transit/reports';
import { walkMapOf } from '../walking/walk-map';
import { gapBlocker } from './gap-blocker';
import { secondsToGreen } from './next-green';
import { signalPlace, spotOfGivingWay, spotOfLine, spotOfNose, spotOnLane } from './places';

/** Further than anyone waits from a blockage. */
const BLOCKAGE_SIGHT = 100;

/** The details whose subject is a vehicle. */
const BY_VEHICLE: Record<number, WaitKind | undefined> = {
  [DETAIL.queueAtLine]: 'queue-at-line',
  [DETAIL.fullExit]: 'full-exit',
  [DETAIL.lastPlace]: 'last-place',
  [DETAIL.anothersTurn]: 'anothers-turn',
  [DETAIL.block]: 'block',
};

export function isWaiting({ state: { vehicles } }: World, vehicle: number): boolean {
  return vehicles.speed[vehicle] < WAITING_SPEED && vehicles.cause[vehicle] > CAUSE.bend;
}

/** The vehicle that it waits for, or NONE. That one may have gone since, and a newcomer have taken its slot. */
export function awaitedBy(world: World, vehicle: number): number {
  const { id, bornAt, cause, detail, subject, notedAt } = world.state.vehicles;
  if (!isWaiting(world, vehicle) || cause[vehicle] === CAUSE.halting) return NONE;
  if (cause[vehicle] === CAUSE['changing-lane']) return gapBlocker(world, vehicle);
  const other = detail[vehicle] === DETAIL.none || BY_VEHICLE[detail[vehicle]] ? subject[vehicle] : NONE;
  return other !== NONE && id[other] !== 0 && bornAt[other] <= notedAt[vehicle] ? other : NONE;
}

export function reasonOf(world: World, vehicle: number): Reason {
  const { vehicles } = world.state;
  const here = spotOfNose(world, vehicle);
  if (!isWaiting(world, vehicle)) return { ...here, kind: vehicles.speed[vehicle] > 0 ? 'moving' : 'starting' };
  const reason = vehicles.cause[vehicle] === CAUSE.halting ? atHalt(world, vehicle) : onItsWay(world, vehicle);
  // What held it has gone, and it has yet to look up.
  return { ...here, ...(reason ?? { kind: 'starting' }) };
}

/** Where it does not say, the place is the vehicle's own. */
type Finding = (Partial<Reason> & Pick<Reason, 'kind'>) | undefined;

function atHalt(world: World, vehicle: number): Finding {
  const wait = world.state.vehicles.isHalted[vehicle] ? undefined : waitOf(world, vehicle);
  if (wait) return { kind: 'waypoint', place: { kind: 'waypoints', id: wait.waypointId }, seconds: wait.seconds };
  if (world.state.focus.watched.has(world.state.vehicles.id[vehicle])) return { kind: 'parking' };
  if (world.state.vehicles.owner[vehicle] === NONE) return undefined;
  const carrier = reportCarrier(world, vehicle);
  if (!carrier) return { kind: 'parking' };
  return carrier.stopId === undefined ? undefined : { kind: 'calling', place: { kind: 'stops', id: carrier.stopId } };
}

function onItsWay(world: World, vehicle: number): Finding {
  const { vehicles } = world.state;
  const [detail, subject] = [vehicles.detail[vehicle], vehicles.subject[vehicle]];
  if (detail === DETAIL.light) return atLight(world, vehicle, subject);
  if (detail === DETAIL.crosswalk) return atCrosswalk(world, vehicle, subject);
  if (detail === DETAIL.barrier) {
    return { ...spotOnLane(world, subject, 0), kind: vehicles.isTrain[vehicle] ? 'crossing-not-clear' : 'barrier' };
  }
  if (subject !== NONE && awaitedBy(world, vehicle) === NONE) return undefined;
  const kind = detail === DETAIL.fullRing ? 'full-ring' : BY_VEHICLE[detail];
  if (!kind) return byCause(world, vehicle);
  return { ...(vehicles.isTrain[vehicle] ? atBlockSignal(world, vehicle) : spotOfLine(world, vehicle)), kind };
}

function byCause(world: World, vehicle: number): Finding {
  const { cause, subject, lettingIn, lettingInUntil, notedAt } = world.state.vehicles;
  const kind = CAUSES[cause[vehicle]];
  switch (kind) {
    case 'following':
    case 'changing-lane':
      return { kind };
    case 'stop-sign':
      return { ...spotOfLine(world, vehicle), kind };
    case 'letting-out': {
      const heroId = heroAwaitedBy(world, vehicle);
      if (heroId !== undefined) return { kind, place: { kind: 'heroes', id: heroId } };
      const service = world.state.transit.services.find(({ givingWay }) => givingWay?.slot === vehicle);
      return service && { kind, place: { kind: 'lines', id: service.lineId } };
    }
    case 'closure':
    case 'obstacle':
      return atBlockage(world, vehicle, kind);
    case 'giving-way':
      return lettingInUntil[vehicle] >= notedAt[vehicle] && lettingIn[vehicle] === subject[vehicle]
        ? { kind: 'letting-in' }
        : { ...spotOfGivingWay(world, vehicle), kind };
    default:
      return undefined;
  }
}

function atBlockage(world: World, vehicle: number, kind: Blockage['cause']): Finding {
  const { vehicles } = world.state;
  let lane = laneOfNose(world.state, vehicle);
  let nose = noseOf(world.state, vehicle);
  for (
    let hop = vehicles.hop[vehicle];
    lane !== NONE && nose > -BLOCKAGE_SIGHT;
    lane = nextLane(world, vehicle, lane, hop++)
  ) {
    const blockage = blockageAfter(world, lane, nose, vehicles.isLarge[vehicle] === 1);
    if (blockage)
      return { kind, ...spotOnLane(world, lane, blockage.from), ...(blockage.object && { place: blockage.object }) };
    nose -= world.laneTable.length[lane];
  }
  return undefined;
}

function atLight(world: World, vehicle: number, light: number): Finding {
  const { network, state, scene } = world;
  const index = signalOfLight(network, light);
  if (index === NONE) return undefined;
  const [plan, signal] = [network.signals[index], state.signals[index]];
  const hasJustTurned = colourOf(world, light) === LIGHT.green && signal.startedAt > state.vehicles.notedAt[vehicle];
  if (hasJustTurned) return undefined;
  return {
    kind: 'light',
    at: spotOfLine(world, vehicle).at,
    place: signalPlace(scene, plan.id),
    seconds: secondsToGreen(signal, plan, light - plan.firstLight, state.step, ordersComing(world, plan)),
    isActuated: plan.isActuated,
    ...(signal.forced !== undefined && { isForced: true }),
  };
}

function atCrosswalk(world: World, vehicle: number, crosswalk: number): Finding {
  const { crossing, waiting } = world.state.walking;
  const people = crossing.get(crosswalk) ?? waiting.get(crosswalk)?.length;
  if (!people) return undefined;
  const { nodeId } = walkMapOf(world).crosswalks[crosswalk];
  const { at, place } = spotOfLine(world, vehicle);
  return { kind: 'crosswalk', at, place: nodeId === undefined ? place : { kind: 'nodes', id: nodeId }, people };
}

/** It stands at the end of the track that the train holds. */
function atBlockSignal(world: World, train: number) {
  const { lane } = world.state.places.trains.get(train)!.holds.at(-1)!;
  const { road, length } = world.network.lanes[lane];
  const spot = spotOnLane(world, lane, length);
  return road ? { ...spot, place: { kind: 'nodes' as const, id: road.toNode } } : spot;
}
