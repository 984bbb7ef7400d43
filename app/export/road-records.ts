// Roads and their junctions. A junction's turns are lanes like any other, and under a signal each is also a movement.
import type { Layout } from '../network/layout-types';
import type { LaneNetwork } from '../network/types';
import { displayName, findById } from '../scene/lookup';
import type { RoadType, Scene } from '../scene/types';
import type { Converter } from './converter';
import { planRecord } from './network-records';
import type { Export } from './schema';
import type { Records } from './text';

interface Way {
  id: string;
  from: string;
  to: string;
}

export const roadTypeRecord = (type: RoadType, to: Converter): Export['roadTypes'][number] => ({
  id: type.id,
  name: displayName(type),
  isRail: type.isRail,
  forwardLanes: type.lanes.forward,
  backwardLanes: type.lanes.backward,
  laneWidth: to.length(type.laneWidth),
  median: to.length(type.median),
  shoulder: to.length(type.shoulder),
  sidewalk: to.length(type.sidewalk),
  speedLimit: to.length(type.speedLimit),
  priority: type.priority,
});

export function* roadRecords(scene: Scene, { roads }: Layout, { lanes }: LaneNetwork, to: Converter): Records['roads'] {
  const lanesOfRoad = new Map(scene.roads.map(({ id }) => [id, [] as string[]]));
  for (const { key, road } of lanes) for (const id of road?.roadIds ?? []) lanesOfRoad.get(id)!.push(key);
  for (const road of scene.roads) {
    const shape = roads.get(road.id);
    if (!shape) continue;
    const { isRail, forward, backward, laneWidth, median, halfWidth, sidewalk } = shape.profile;
    yield {
      id: road.id,
      name: displayName(road),
      typeId: road.type,
      isRail,
      fromNodeId: road.from,
      toNodeId: road.to,
      bezier: shape.bezier.map((point) => to.point(point)),
      start: to.length(shape.start),
      end: to.length(shape.end),
      forwardLanes: forward.length,
      backwardLanes: backward.length,
      laneWidth: to.length(laneWidth),
      median: to.length(median),
      width: to.length(2 * halfWidth),
      sidewalk: to.length(sidewalk),
      laneIds: lanesOfRoad.get(road.id)!,
    };
  }
}

export function nodeRecords(
  scene: Scene,
  { junctions }: Layout,
  { lanes }: LaneNetwork,
  to: Converter,
): Pick<Export, 'stopLines' | 'movements'> & Pick<Records, 'nodes'> {
  const records: Pick<Export, 'stopLines' | 'movements'> = { stopLines: [], movements: [] };
  const waysAt = new Map(scene.nodes.map(({ id }) => [id, [] as Way[]]));
  const stopLineIds = new Set<string>();
  for (const { key, turn, previous, isRail } of lanes) {
    if (!turn || isRail) continue;
    const { control } = junctions.get(turn.nodeId)!;
    if (control !== 'signal' && control !== 'stop') continue;
    const { key: laneId, curve } = lanes[previous[0]];
    const [id, stopLineId] = [`${key}/movement`, `${turn.nodeId}/${turn.from}/${turn.fromLane}/stop`];
    if (!stopLineIds.has(stopLineId)) {
      const place = { laneId, distance: to.length(curve.length), ...to.placeOn(curve, curve.length) };
      records.stopLines.push({ id: stopLineId, crossingId: '', nodeId: turn.nodeId, arm: turn.from, ...place });
    }
    stopLineIds.add(stopLineId);
    if (control !== 'signal') continue;
    records.movements.push({ id, stopLineId, toArm: turn.to, turn: turn.side, laneIds: [laneId, key] });
    waysAt.get(turn.nodeId)!.push({ id, from: turn.from, to: turn.to });
  }
  return { ...records, nodes: junctionRecords(scene, junctions, waysAt, to) };
}

function* junctionRecords(
  scene: Scene,
  junctions: Layout['junctions'],
  waysAt: Map<string, Way[]>,
  to: Converter,
): Records['nodes'] {
  for (const { id, position, control, signal, arms, kerbs } of junctions.values()) {
    const node = findById(scene.nodes, id)!;
    yield {
      id,
      name: displayName(node),
      position: to.point(position),
      elevation: to.length(node.elevation ?? 0),
      control,
      isEdge: node.isEdge === true && arms.length === 1,
      armIds: arms.map((arm) => arm.id),
      majorArmIds: control === 'priority' ? arms.filter(({ isMajor }) => isMajor).map((arm) => arm.id) : [],
      crosswalkArmIds: arms.filter(({ hasCrosswalk }) => hasCrosswalk).map((arm) => arm.id),
      outline: kerbs.flatMap((kerb) => to.outline(kerb)),
      ...planRecord(signal ?? { offset: 0, phases: [] }, waysAt.get(id)!),
    };
  }
}
