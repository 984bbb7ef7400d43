// The ways through a crossing or a signalised junction, described alike, so that one set of checks serves both.
import { dot } from '../maths/vectors';
import { cellAt, pointAt } from '../network/curve';
import { layoutScene } from '../network/layout';
import type { StopLine } from '../network/layout-types';
import type { Junction } from '../network/roads/types';
import type { Conflict, LaneNetwork, NetworkLane } from '../network/types';
import { PATH_SPEED } from '../scene/complete';
import { findById } from '../scene/lookup';
import type { Arm, Point, Scene, Signal } from '../scene/types';
import { goesInPhase, turnOf } from '../signals/movements';
import { FACING_COSINE } from '../signals/presets';
import { refTo, type RecordRef } from './fix';
import { armName } from './lane-owner';
import { topSpeedsOf } from './reach';

/** A lane between two signals that is shorter than this holds no queue to speak of. */
const SHORTEST_QUEUE = 40;

export interface SignalWay {
  from: string;
  to: string;
  /** Its stop line, and the speed at which the fastest traffic comes to it. */
  position: Point;
  speed: number;
  /** Its lanes, and its conflicts on them inside the junction. */
  lanes: NetworkLane[];
  conflicts: Conflict[];
  /** Always green, just after another signal that does the stopping for it, as where junctions share a plan. */
  isLetIn?: boolean;
}

export interface Signalled {
  ref: RecordRef<'crossings' | 'nodes'>;
  position: Point;
  signal: Signal;
  ways: SignalWay[];
  armName: (arm: string) => string;
  areFacing: (a: string, b: string) => boolean;
}

export function signalledCrossings(scene: Scene, network: LaneNetwork): Signalled[] {
  if (scene.crossings.length === 0) return [];
  const speeds = topSpeedsOf(scene, network);
  const ways = new Map(scene.crossings.map(({ id }): [string, SignalWay[]] => [id, []]));
  for (const line of network.stopLines)
    ways.get(line.crossingId)!.push(...waysFrom(network, line, speeds.get(line.lane)));
  return scene.crossings.map((crossing) => ({
    ref: refTo('crossings', crossing),
    position: crossing.position,
    signal: crossing.signal,
    ways: ways.get(crossing.id)!,
    armName: (arm) => arm,
    areFacing: (a, b) => turnOf(a as Arm, b as Arm) === 'straight',
  }));
}

function waysFrom(
  network: LaneNetwork,
  { arm, lane, distance, ways }: StopLine,
  fastest: number = PATH_SPEED.max,
): SignalWay[] {
  const { curve, speedLimit, bendSpeeds } = network.lanes[lane];
  const speed = Math.min(speedLimit, fastest, bendSpeeds.at(cellAt(curve, distance)) ?? Infinity);
  return ways.map(({ to, lanes: indices, exitDistance }) => {
    const lanes = indices.map((index) => network.lanes[index]);
    const conflicts = lanes.flatMap((each, at) =>
      each.conflicts.filter(
        ({ start, end }) => (at > 0 || end > distance) && (at < lanes.length - 1 || start < exitDistance),
      ),
    );
    return { from: arm, to, position: pointAt(curve, distance), speed, lanes, conflicts };
  });
}

/** Those with a plan of their own, as a generated one is sound, and that `isInDoubt` picks. */
export function signalledJunctions(
  scene: Scene,
  { lanes }: LaneNetwork,
  isInDoubt: (junction: Junction) => boolean,
): Map<Junction, Signalled> {
  const { junctions } = layoutScene(scene);
  const sites = new Map<Junction, Signalled>();
  for (const node of scene.nodes) {
    const junction = node.signal && junctions.get(node.id);
    if (!junction?.signal || !isInDoubt(junction)) continue;
    const outward = (id: string) => findById(junction.arms, id)!.outward;
    sites.set(junction, {
      ref: refTo('nodes', node),
      position: node.position,
      signal: junction.signal,
      ways: [],
      armName: (arm) => armName(scene, arm),
      areFacing: (a, b) => dot(outward(a), outward(b)) < FACING_COSINE,
    });
  }
  for (const lane of sites.size > 0 ? lanes : []) {
    const junction = lane.turn && junctions.get(lane.turn.nodeId)!;
    if (!junction || !sites.has(junction)) continue;
    const { from, to, curve } = lane.turn!;
    const { speedLimit } = findById(junction.arms, from)!;
    const speed = Math.min(lane.entrySpeed, Number.isFinite(speedLimit) ? speedLimit : PATH_SPEED.max);
    const { road, length } = lanes[lane.previous[0]];
    const followsSignal = !!road && length < SHORTEST_QUEUE && !!junctions.get(road.fromNode)!.signal;
    const isLetIn = followsSignal && junction.signal!.phases.every((phase) => goesInPhase(phase, from, to));
    const way = { from, to, position: pointAt(curve, 0), speed, lanes: [lane], conflicts: lane.conflicts, isLetIn };
    sites.get(junction)!.ways.push(way);
  }
  return sites;
}

/** Kept for each lane, since a lane has the gates of every crossing along it. */
const yielding = new WeakMap<NetworkLane, Set<Conflict>>();

function yieldsOn(lane: NetworkLane): Set<Conflict> {
  if (!yielding.has(lane))
    yielding.set(lane, new Set(lane.gates.flatMap(({ yields, conflicts }) => yields.map((place) => conflicts[place]))));
  return yielding.get(lane)!;
}

const givesWay = ({ lanes }: SignalWay, conflict: Conflict): boolean =>
  lanes.some((lane) => yieldsOn(lane).has(conflict));

/** Tells whether two ways cut across each other with nothing to say who goes first. Merges zip, and oncoming turns pass. */
export function clashTest({ areFacing }: Signalled): (a: SignalWay, b: SignalWay) => boolean {
  return (a, b) =>
    a.from !== b.from &&
    a.to !== b.to &&
    !a.isLetIn &&
    !b.isLetIn &&
    !areFacing(a.from, b.from) &&
    a.conflicts.some(
      (conflict) =>
        conflict.carsMeet &&
        b.conflicts.includes(conflict.rival) &&
        !givesWay(a, conflict) &&
        !givesWay(b, conflict.rival),
    );
}
