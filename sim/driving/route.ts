import type { Choice } from '../../app/network/layout-types';
import type { Gate } from '../../app/network/types';
import { aimAtHalt } from '../errands/halts';
import { rateLanes } from '../lane-changing/rate-lanes';
import { laneHeldAt } from '../rail/holds';
import { leadsAstray, wayOn } from '../routing/follow';
import { BY_WAY, FORKS } from '../state/lane-table';
import { pickWeighted } from '../state/random';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { AMBIENT } from '../state/vehicles';

/** Beyond any driver's stopping distance. */
const GATE_SEARCH_RANGE = 3000;
const GATE_SEARCH_LANES = 256;

/** A draw among `choices` by their weights, or NONE if there are none. */
export function chooseLane(choices: Choice[], seed: number, hop: number): number {
  if (choices.length < 2) return choices.length ? choices[0].lane : NONE;
  return pickWeighted(choices, seed, hop).lane;
}

/** The lane after `lane` on a driver's way, or NONE where its trip ends. */
export function nextLane(world: World, vehicle: number, lane: number, hop: number): number {
  const into = world.laneTable.turnsInto[lane];
  return into === NONE ? chooseWay(world, vehicle, lane, hop) : into;
}

/** The same, from a claim that the nose may have left behind: a new route says nothing of the forks already taken. */
function laneAfter(world: World, vehicle: number, lane: number, hop: number): number {
  const { entries, oldest } = world.state.places.visits;
  if (hop < world.state.vehicles.hop[vehicle]) {
    for (let visit = oldest[vehicle]; entries.later[visit] !== NONE; visit = entries.later[visit])
      if (entries.place[visit] === lane) return entries.place[entries.later[visit]];
  }
  return nextLane(world, vehicle, lane, hop);
}

function chooseWay(world: World, vehicle: number, lane: number, hop: number): number {
  const { state } = world;
  const { destination } = state.vehicles;
  const endNode = world.laneTable.endNode[lane];
  if (destination[vehicle] !== NONE && destination[vehicle] === endNode) return NONE;
  const forks = world.laneTable.traits[lane] & FORKS;
  const held = state.vehicles.isTrain[vehicle] && forks ? laneHeldAt(world, vehicle, hop + 1) : NONE;
  if (held !== NONE) return held;
  const way = forks ? wayOn(world, vehicle, lane, hop) : NONE;
  return way === NONE ? wander(world, vehicle, lane, hop) : way;
}

function wander({ network, router, state }: World, vehicle: number, lane: number, hop: number): number {
  const { destination, seed, spawner, type } = state.vehicles;
  const { next, endNode } = network.lanes[lane];
  const open = router.hasLimits ? next.filter((each) => router.isOpen(network.lanes[each.lane], type[vehicle])) : next;
  // One who has somewhere to go, or soon will, does not wander into a dead end meanwhile.
  const isBound =
    destination[vehicle] !== NONE || spawner[vehicle] === AMBIENT || state.vehicles.owner[vehicle] !== NONE;
  const circling =
    isBound && endNode !== NONE && open.length > 1 ? open.filter((each) => network.lanes[each.lane].ring !== NONE) : [];
  return chooseLane(circling.length > 0 ? circling : open, seed[vehicle], hop);
}

/** Call when a vehicle's lane, or anything that decides its way, has changed. */
export function planOnward(world: World, vehicle: number): void {
  const { vehicles, places } = world.state;
  const lane = places.visits.entries.place[places.visits.newest[vehicle]];
  vehicles.onward[vehicle] = nextLane(world, vehicle, lane, vehicles.hop[vehicle]);
  if (vehicles.owner[vehicle] !== NONE && !vehicles.isHalted[vehicle]) aimAtHalt(world, vehicle, lane);
  rateLanes(world, vehicle, lane);
}

export function aimAtGate(world: World, vehicle: number, gate: number, origin: number, hop: number): void {
  const { vehicles } = world.state;
  const { gateLane, gateLines, gateLight } = world.laneTable;
  vehicles.nextLight[vehicle] =
    gateLight[gate] === BY_WAY ? lightAt(world, vehicle, world.network.gates[gate], hop) : gateLight[gate];
  vehicles.nextGate[vehicle] = gate;
  vehicles.isAstray[vehicle] = Number(hop > vehicles.hop[vehicle] && leadsAstray(world, vehicle, gateLane[gate], hop));
  vehicles.decidesAt[vehicle] = vehicles.asksAgainAt[vehicle] = world.state.step;
  vehicles.restsAtLight[vehicle] = vehicles.awaitedLight[vehicle] = NONE;
  vehicles.nextGateOrigin[vehicle] = origin;
  vehicles.nextGateHop[vehicle] = hop;
  vehicles.nextLine[vehicle] = origin + gateLines[2 * gate + vehicles.isLarge[vehicle]];
}

/** Which light applies depends on the way that the driver will take through the crossing. */
function lightAt(world: World, vehicle: number, gate: Gate, hop: number): number {
  const { lights } = gate;
  for (let lane = gate.lane, last = hop + GATE_SEARCH_LANES; lane !== NONE && hop < last; hop++) {
    for (const way of lights) if (way.lastLane === lane) return way.light;
    lane = laneAfter(world, vehicle, lane, hop);
  }
  return lights[0].light;
}

/** Finds the first gate on the route after the newest claim or, with none, after the nose. */
export function findNextGate(world: World, vehicle: number): void {
  const { entries, newest } = world.state.places.claims;
  const claim = newest[vehicle];
  if (claim === NONE) return findGateAfterNose(world, vehicle);
  const gate = entries.place[claim];
  searchFrom(world, vehicle, world.laneTable.gateLane[gate], gate + 1, entries.origin[claim], entries.hop[claim]);
}

export function findGateAfterNose(world: World, vehicle: number): void {
  const { firstGate, afterGates, gateLines } = world.laneTable;
  const { vehicles } = world.state;
  const { visits } = world.state.places;
  const visit = visits.newest[vehicle];
  const lane = visits.entries.place[visit];
  const origin = visits.entries.origin[visit];
  const nose = vehicles.odometer[vehicle] - origin;
  let gate = firstGate[lane];
  for (; gate < afterGates[lane]; gate++) {
    const line = gateLines[2 * gate + vehicles.isLarge[vehicle]];
    if (nose <= line && line < Infinity) break;
  }
  searchFrom(world, vehicle, lane, gate, origin, vehicles.hop[vehicle]);
}

function searchFrom(world: World, vehicle: number, lane: number, first: number, origin: number, hop: number): void {
  const { vehicles } = world.state;
  const { length, firstGate, afterGates, gateLines } = world.laneTable;
  const odometer = vehicles.odometer[vehicle];
  for (let count = 0; lane !== NONE && count < GATE_SEARCH_LANES && origin < odometer + GATE_SEARCH_RANGE; count++) {
    for (let gate = count === 0 ? first : firstGate[lane]; gate < afterGates[lane]; gate++) {
      if (gateLines[2 * gate + vehicles.isLarge[vehicle]] < Infinity)
        return aimAtGate(world, vehicle, gate, origin, hop);
    }
    origin += length[lane];
    lane = laneAfter(world, vehicle, lane, hop++);
  }
  vehicles.nextGate[vehicle] = NONE;
  vehicles.nextLine[vehicle] = lane === NONE ? Infinity : (odometer + origin) / 2;
}
