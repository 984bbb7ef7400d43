import { nearestOnCurve, pointAt } from '../network/curve';
import type { LaneNetwork } from '../network/types';
import { layoutScene } from '../network/layout';
import { SHORTEST_LANE_CHANGE } from '../network/roads/shapes';
import type { Junction } from '../network/roads/types';
import { findById } from '../scene/lookup';
import { spawnsPedestrians } from '../scene/pedestrians';
import type { Point, Scene } from '../scene/types';
import { goesInPhase } from '../signals/movements';
import { nameOf, quoted } from './lane-owner';
import { overlapsOf } from './overlaps';
import type { Problem } from './problem';

/** The lanes that traffic from some paths or nodes can get to, changes of lane included. */
export function lanesReachedFrom({ lanes, startsAt }: LaneNetwork, origins: string[]): Set<number> {
  const reached = new Set(origins.flatMap((id) => startsAt.get(id) ?? []).map(({ lane }) => lane));
  for (const lane of reached) {
    const { next, road, length, isRail } = lanes[lane];
    for (const choice of next) reached.add(choice.lane);
    if (road && !isRail && length >= SHORTEST_LANE_CHANGE) for (const other of road.abreast) reached.add(other);
  }
  return reached;
}

export function* strandedSpawners(scene: Scene, network: LaneNetwork): Generator<Problem> {
  for (const spawner of scene.spawners) {
    if (spawnsPedestrians(scene, spawner)) continue;
    const node = findById(scene.nodes, spawner.on);
    const about = { severity: 'warning' as const, objects: [{ kind: 'spawners' as const, id: spawner.id }] };
    if (node && !network.startsAt.has(node.id)) {
      yield {
        ...about,
        code: 'no-way-out',
        message: `${quoted(spawner)} spawns nothing: no lane leaves its node.`,
        position: node.position,
      };
    } else if (spawner.to?.length) {
      const arrivals = new Set(
        [...lanesReachedFrom(network, [spawner.on])].map((lane) => network.lanes[lane].road?.toNode),
      );
      for (const lost of spawner.to.filter((id) => !arrivals.has(id)).map((id) => findById(scene.nodes, id)!)) {
        const message = `No route leads from ${quoted(spawner)} to ${quoted(lost)}.`;
        yield { ...about, code: 'unreachable-destination', message, position: lost.position };
      }
    }
  }
}

/** Those found to have nothing wrong. A junction keeps its object until it changes. */
const soundJunctions = new WeakSet<Junction>();

export function* blockedJunctions(scene: Scene): Generator<Problem> {
  for (const junction of layoutScene(scene).junctions.values()) {
    if (soundJunctions.has(junction)) continue;
    const problems = [...blockagesAt(scene, junction)];
    if (problems.length === 0) soundJunctions.add(junction);
    yield* problems;
  }
}

function* blockagesAt(scene: Scene, { id, position, arms, turns, signal }: Junction): Generator<Problem> {
  const name = nameOf(scene, { kind: 'nodes', id });
  const armName = (armId: string) => quoted(findById(scene.roads, armId) ?? findById(scene.paths, armId)!);
  const about = { severity: 'warning' as const, objects: [{ kind: 'nodes' as const, id }], position };
  for (const arm of arms) {
    const couldGoOn =
      arm.incoming.length > 0 &&
      arms.some((other) => other !== arm && other.isRail === arm.isRail && other.outgoing.length > 0);
    if (!couldGoOn || turns.some(({ from }) => from === arm.id)) continue;
    yield {
      ...about,
      code: 'no-way-on',
      message: `At ${name}, no turn leads on from ${armName(arm.id)}, so its traffic leaves there.${arm.isRail ? ' Tracks connect only at a gentle angle.' : ''}`,
    };
  }
  const neverGreen = turns.filter(
    ({ from, to }) => signal && !signal.phases.some((phase) => goesInPhase(phase, from, to)),
  );
  for (const way of new Set(neverGreen.map(({ from, to }) => `${armName(from)} to ${armName(to)}`))) {
    yield { ...about, code: 'never-green', message: `At ${name}, traffic from ${way} is never green.` };
  }
}

/** Traffic takes turns there, as where paths cross, but it cannot turn and nothing is drawn to say so. */
export function* crossedRoads(scene: Scene, network: LaneNetwork): Generator<Problem> {
  const reported = new Set<string>();
  for (const { conflict, lane, rivalLane } of overlapsOf(network)) {
    const { start, end, headOnLength } = conflict;
    const [own, other] = [lane.road, rivalLane.road];
    if (!own || !other || headOnLength > 0) continue;
    const position = pointAt(lane.curve, (start + end) / 2);
    const ids = [own, other].map(({ roadIds }) => nearestRoad(scene, roadIds, position)).sort();
    if (ids[0] === ids[1] || reported.has(JSON.stringify(ids))) continue;
    reported.add(JSON.stringify(ids));
    const objects = ids.map((id) => ({ kind: 'roads' as const, id }));
    const names = objects.map((object) => nameOf(scene, object)).join(' and ');
    const message = `${names} meet with no junction. Split one and drop the new node on the other, or raise one by 4 m.`;
    yield { severity: 'warning', code: 'no-junction', message, objects, position };
  }
}

function nearestRoad(scene: Scene, roadIds: string[], point: Point): string {
  const gaps = roadIds.map((id) => nearestOnCurve(layoutScene(scene).roads.get(id)!.curve, point).gap);
  return roadIds[gaps.indexOf(Math.min(...gaps))];
}
