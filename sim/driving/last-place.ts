// Never give the last free place in a circle of lanes to a newcomer. Before a driver fills a lane, this follows the
// queues on from it: who heads it, which lane they need, whether that is full too. If the trail comes back, someone in
// the circle needs this very place for any of them to move.
import { clamp } from '../../app/maths/vectors';
import type { Ledger } from '../state/ledger';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import type { Vehicles } from '../state/vehicles';
import { outlook, STANDING_GAP } from './outlook';
import { nextLane } from './route';

/** With this much room to spare, the place is not the last. */
const SPARE_ROOM = 20;
/** A single free place would soon be split between the lanes into parts too short for anyone. */
const SLACK = 9;
const LONGEST_TRAIL = 400;

/** For the driver in the outlook, who has just made the claims from `first` on. */
export function takesLastPlace(world: World, vehicle: number, first: number): boolean {
  const { lanes, gates } = world.network;
  const { vehicles, places } = world.state;
  const { entries } = places.claims;
  const toLine =
    vehicles.nextGate[vehicle] === NONE ? Infinity : vehicles.nextLine[vehicle] - vehicles.odometer[vehicle];
  const needed = entries.needed[first];
  if (Math.min(outlook.room, toLine) > needed - vehicles.odometer[vehicle] + SPARE_ROOM) return false;

  let filled = gates[entries.place[first]].lane;
  for (let end = entries.origin[first], hop = entries.hop[first]; filled !== NONE; hop++) {
    end += Math.max(0.1, lanes[filled].length);
    if (end >= needed) break;
    filled = nextLane(world, vehicle, filled, hop);
  }
  if (filled === NONE || lanes[filled].ring === NONE) return false;

  const freed = places.visits.entries.place[places.visits.newest[vehicle]];
  let driver = outlook.room < toLine && outlook.roomBlocker !== NONE ? outlook.roomBlocker : vehicle;
  for (let steps = 0, hasAsked = false; steps < LONGEST_TRAIL && driver !== NONE; steps++) {
    if (driver === vehicle && hasAsked) return false;
    hasAsked ||= driver === vehicle;
    const blocker = driver === vehicle ? NONE : vehicles.roomBlocker[driver];
    if (blocker !== NONE && vehicles.id[blocker] !== 0) {
      driver = blocker;
      continue;
    }
    if (vehicles.nextGate[driver] === NONE) return false;
    // It heads a queue, so it needs the first lane past its gate that can hold it.
    const length = vehicles.length[driver] + STANDING_GAP + 1;
    let lane = gates[vehicles.nextGate[driver]].lane;
    let inTheWay = NONE;
    for (let hop = vehicles.nextGateHop[driver]; inTheWay === NONE && steps < LONGEST_TRAIL; hop++, steps++) {
      lane = nextLane(world, driver, lane, hop);
      if (lane === NONE || lane === freed) return false;
      if (lane === filled) return true;
      if (lanes[lane].turn) continue;
      inTheWay = lastToStandWithin(world, lane, length + clamp(lanes[lane].length - 2 * SLACK, 0, SLACK));
      if (inTheWay === NONE && lanes[lane].length > length) return false;
    }
    driver = inTheWay;
  }
  return false;
}

/** Of those on a lane or admitted to it, the one that may stand with its tail within `metres` of the start. */
function lastToStandWithin({ network, state }: World, lane: number, metres: number): number {
  const { vehicles } = state;
  const { visits, claims } = state.places;
  let last = NONE;
  const visit = visits.back[lane];
  if (visit !== NONE && tailAtRest(vehicles, visits, visit) < metres) {
    last = visits.entries.vehicle[visit];
    metres = tailAtRest(vehicles, visits, visit);
  }
  for (const before of network.lanes[lane].previous) {
    const { gates, length: between } = network.lanes[before];
    const claim = gates.length > 0 ? claims.back[gates[0].index] : NONE;
    if (claim === NONE || tailAtRest(vehicles, claims, claim) - between >= metres) continue;
    last = claims.entries.vehicle[claim];
    metres = tailAtRest(vehicles, claims, claim) - between;
  }
  return last;
}

const tailAtRest = ({ reach, length }: Vehicles, { entries }: Ledger, entry: number): number =>
  reach[entries.vehicle[entry]] - length[entries.vehicle[entry]] - entries.origin[entry];
