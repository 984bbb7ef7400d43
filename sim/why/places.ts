// The objects of the scene at which drivers are held, so that a wait can name them.
import { groundDistance } from '../../app/maths/vectors';
import { pointAt } from '../../app/network/curve';
import { stopLinesOn } from '../../app/network/signal-index';
import { findById } from '../../app/scene/lookup';
import type { ObjectRef, Point, Scene } from '../../app/scene/types';
import { blockageAfter } from '../blockages/nearest';
import { firstHeldClaim } from '../driving/claims';
import { laneOfNose, noseOf } from '../state/nose';
import type { World } from '../state/state';
import { NONE } from '../state/table';

/** A gate this near an end of its road, or a crossing's stop line, belongs to that junction or crossing. */
const NEAR = 30;

export interface Spot {
  at: Point;
  place: ObjectRef;
}

export const signalPlace = (scene: Scene, id: string): ObjectRef => ({
  kind: findById(scene.crossings, id) ? 'crossings' : 'nodes',
  id,
});

export function spotOnLane({ scene, network }: World, lane: number, distance: number): Spot {
  const { curve, turn, road, pathId } = network.lanes[lane];
  const at = pointAt(curve, distance);
  if (turn) return { at, place: { kind: 'nodes', id: turn.nodeId } };
  if (!road) return { at, place: { kind: 'paths', id: pathId! } };
  // A lane runs on through joints, so its road here is the one whose ends lie to either side.
  const detours = road.roadIds.map((id) => {
    const { from, to } = findById(scene.roads, id)!;
    const [a, b] = [from, to].map((node) => findById(scene.nodes, node)!.position);
    return groundDistance(a, at) + groundDistance(at, b) - groundDistance(a, b);
  });
  return { at, place: { kind: 'roads', id: road.roadIds[detours.indexOf(Math.min(...detours))] } };
}

export function spotOfNose(world: World, vehicle: number): Spot {
  return spotOnLane(world, laneOfNose(world.state, vehicle), noseOf(world.state, vehicle));
}

function spotOfGate(world: World, gate: number): Spot {
  const { lanes, gates } = world.network;
  const { lane, line, end } = gates[gate];
  const { road, length } = lanes[lane];
  const spot = spotOnLane(world, lane, line);
  if (road && end > length - NEAR) return { ...spot, place: { kind: 'nodes', id: road.toNode } };
  if (road && line < NEAR) return { ...spot, place: { kind: 'nodes', id: road.fromNode } };
  const stop = stopLinesOn(world.network, lane).find((each) => Math.abs(each.distance - line) < NEAR);
  return stop ? { ...spot, place: signalPlace(world.scene, stop.crossingId) } : spot;
}

/** The line that a driver has been refused at. */
export function spotOfLine(world: World, vehicle: number): Spot {
  const gate = world.state.vehicles.nextGate[vehicle];
  return gate === NONE ? spotOfNose(world, vehicle) : spotOfGate(world, gate);
}

/** The first gate that it holds and in which it is not yet first; with none, the line before it. */
export function spotOfGivingWay(world: World, vehicle: number): Spot {
  const { entries } = world.state.places.claims;
  const claim = firstHeldClaim(world, vehicle);
  if (claim === NONE) return spotOfLine(world, vehicle);
  return { ...spotOfNose(world, vehicle), place: spotOfGate(world, entries.place[claim]).place };
}

/** What the traffic on a lane comes to next, from `distance` along it: a crossing, a junction, or else its own road. */
export function placeAhead(world: World, lane: number, distance = 0): ObjectRef {
  const { road, next, length } = world.network.lanes[lane];
  const stop = stopLinesOn(world.network, lane).find((each) => each.distance >= distance);
  if (stop) return signalPlace(world.scene, stop.crossingId);
  const blockage = blockageAfter(world, lane, distance);
  if (road && next.length > 0 && !blockage) return { kind: 'nodes', id: road.toNode };
  return spotOnLane(world, lane, blockage?.from ?? length).place;
}
