// Roads and their junctions. A junction's turns are lanes like any other, and under a signal each is also a movement.
import type { Layout } from '../network/layout-types';
import type { LaneNetwork } from '../network/types';
import { displayName, findById } from '../scene/lookup';
import type { RoadType, Scene } from '../scene/types';
import type { Converter } from './converter';
import { planRecord } from './network-records';
import type { Export } from './schema';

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

export function roadRecords(scene: Scene, { roads }: Layout, { lanes }: LaneNetwork, to: Converter): Export['roads'] {
  const lanesOfRoad = new Map(scene.roads.map(({ id }) => [id, [] as string[]]));
  for (const { key, road } of lanes) for (const id of road?.roadIds ?? []) lanesOfRoad.get(id)!.push(key);
  return scene.roads.flatMap((road) => {
    const shape = roads.get(road.id);
    if (!shape) return [];
    const { isRail, forward, backward, laneWidth, median, halfWidth, sidewalk } = shape.profile;
    return {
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
  });
}

export function nodeRecords(
  scene: Scene,
  { junctions }: Layout,
  { lanes }: LaneNetwork,
  to: Converter,
): Pick<Export, 'nodes' | 'stopLines' | 'movements'> {
  const records: ReturnType<typeof nodeRecords> = { nodes: [], stopLines: [], movements: [] };
  const waysAt = new Map(scene.nodes.map(({ id }) => [id, [] as { id: string; from: string; to: string }[]]));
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
  for (const { id, position, control, signal, arms, kerbs } of junctions.values()) {
    const node = findById(scene.nodes, id)!;
    records.nodes.push({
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
    });
  }
  return records;
}
