// Getting a signal cleared. A train takes all the track to the next signal at which it could wait with its tail clear
// of every switch and level crossing, or none of it. So no two trains can each stand on the switch that the other needs.
import { hash } from '../../app/maths/random';
import { railwayOf } from '../../app/network/railway';
import { toSteps } from '../../app/signals/plan';
import { refuse } from '../driving/claims';
import { findNextGate, nextLane, planOnward } from '../driving/route';
import { replanNow } from '../routing/replan';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { CAUSE } from '../state/vehicles';
import { DETAIL } from '../state/waits';
import { endOf, take, trainInWay, type Hold } from './holds';
import { isLevelCrossingLane } from './level-crossings';

/** A train stands this far short of a signal or a level crossing. */
export const SIGNAL_GAP = 3;
/** A train that waits at a switch looks for another way this often. */
const LOOKING_STEPS = toSteps(2);
/** A train that has waited this long goes next; but none holds back for long, as it may be what the other waits for. */
const TURNS = { dueAfter: toSteps(20), longestGiven: toSteps(90) };
/** The share of a loop's blocks that may have a train. */
const FULLEST_LOOP = 0.7;

/** Whether its errand ends in a halt at or before this hop. */
export function haltsBy({ state: { vehicles, routing } }: World, vehicle: number, hop: number): boolean {
  const route = routing.routes[vehicle];
  if (vehicles.owner[vehicle] === NONE) return false;
  return vehicles.isHalted[vehicle] === 1 || !route || hop >= vehicles.routeHop[vehicle] + route.length - 1;
}

/** The lanes after `last` up to the next place to wait. There are none where the trip ends. */
export function wayAfter(world: World, vehicle: number, last: Hold): Hold[] {
  const { lanes } = world.network;
  const way: Hold[] = [];
  let clearAt = -Infinity;
  for (;;) {
    const lane = nextLane(world, vehicle, last.lane, last.hop);
    if (lane === NONE || way.some((hold) => hold.lane === lane)) return way;
    const origin = endOf(world, last);
    const mayWait = origin - SIGNAL_GAP >= clearAt || haltsBy(world, vehicle, last.hop);
    if (way.length > 0 && lanes[lane].startsBlock && mayWait) return way;
    way.push((last = { lane, origin, hop: last.hop + 1, hasCalled: false }));
    if (railwayOf(lanes).rivalsOf.has(lane) || isLevelCrossingLane(world, lane))
      clearAt = endOf(world, last) + world.state.vehicles.length[vehicle];
  }
}

/** Takes the lanes if all of them are to be had, and otherwise leaves the refusal. */
export function tryToTake(world: World, vehicle: number, way: Hold[]): boolean {
  const { places, step } = world.state;
  const [train, ownRing] = [places.trains.get(vehicle), ringOf(world, vehicle)];
  const rings = [...new Set(way.map(({ lane }) => world.laneTable.ring[lane]))];
  const hasRoom = rings.every((ring) => ring === NONE || ring === ownRing || hasBerth(world, vehicle, ring));
  const since = train?.waiting?.since ?? step;
  const lanes = way.map(({ lane }) => lane);
  const blocker = blockerOn(world, vehicle, way);
  const first = hasRoom && blocker === NONE ? whoseTurn(world, vehicle, lanes, since) : NONE;
  const isGranted = hasRoom && blocker === NONE && first === NONE;
  if (train) train.waiting = isGranted || !hasRoom ? undefined : { since, lanes };
  if (isGranted) take(world, vehicle, way);
  else if (blocker !== NONE) refuse(CAUSE.signal, blocker, DETAIL.block);
  else refuse(CAUSE.signal, NONE, hasRoom ? DETAIL.anothersTurn : DETAIL.fullRing, first);
  return isGranted;
}

/** Trains that ask early, from speed, would otherwise shut out for ever one that stands at the switch. */
function whoseTurn(world: World, vehicle: number, lanes: number[], since: number): number {
  const { places, step } = world.state;
  if (step - since > TURNS.longestGiven) return NONE;
  const { blockOf, rivalsOf } = railwayOf(world.network.lanes);
  const clash = (a: number, b: number) => blockOf.get(a) === blockOf.get(b) || rivalsOf.get(a)?.includes(b);
  const own = places.trains.get(vehicle)?.holds ?? [];
  for (const [other, { waiting }] of places.trains) {
    if (other === vehicle || !waiting || waiting.since >= Math.min(since, step - TURNS.dueAfter)) continue;
    const hinders = (lane: number) => waiting.lanes.some((wanted) => clash(wanted, lane));
    // One that is in its way already does best to go on.
    if (lanes.some(hinders) && !own.some(({ lane }) => hinders(lane))) return other;
  }
  return NONE;
}

export function blockerOn(world: World, vehicle: number, way: Hold[]): number {
  for (const { lane } of way) {
    const blocker = trainInWay(world, vehicle, lane);
    if (blocker !== NONE) return blocker;
  }
  return NONE;
}

function ringOf({ laneTable, state }: World, vehicle: number): number {
  const last = state.places.trains.get(vehicle)?.holds.at(-1);
  return last ? laneTable.ring[last.lane] : NONE;
}

/** A loop with a train in every block could never move again, and a nearly full one crawls. */
function hasBerth(world: World, vehicle: number, ring: number): boolean {
  const { places, vehicles } = world.state;
  const others = [...places.trains.keys()].filter((other) => ringOf(world, other) === ring);
  const longest = Math.max(...[vehicle, ...others].map((each) => vehicles.length[each])) + SIGNAL_GAP;
  let [berths, metres] = [0, 0];
  for (const block of railwayOf(world.network.lanes).blocks) {
    if (block.ring !== ring) continue;
    // Blocks that are shorter than a train make berths between them, with some left over.
    if (block.length >= longest) berths++;
    else metres += block.length;
  }
  return others.length === 0 || others.length + 1 <= FULLEST_LOOP * (berths + Math.floor(metres / (2 * longest)));
}

/** Before a switch, a train weighs the signals on each way on. Returns whether it did. */
export function lookAgain(world: World, vehicle: number, way: Hold[]): boolean {
  const { lanes } = world.network;
  const { vehicles, places, routing, step } = world.state;
  const train = places.trains.get(vehicle)!;
  const isChoice = ({ lane }: Hold) => lanes[lane].turn && lanes[lanes[lane].previous[0]].next.length > 1;
  if (step < train.lookedAt + LOOKING_STEPS || !way.some(isChoice)) return false;
  train.lookedAt = step;
  if (routing.routes[vehicle] && (vehicles.destination[vehicle] !== NONE || vehicles.owner[vehicle] !== NONE)) {
    replanNow(world, vehicle);
  } else if (blockerOn(world, vehicle, way) !== NONE) {
    // With nowhere in particular to go, it draws its way again.
    vehicles.seed[vehicle] = hash(vehicles.seed[vehicle], step);
    planOnward(world, vehicle);
    findNextGate(world, vehicle);
  }
  return true;
}
