import { wrapDegrees } from '../../maths/angles';
import { between, clamp, headingOf, minus } from '../../maths/vectors';
import { findById } from '../../scene/lookup';
import type { Point, Road, RoadNode, Scene, Settings } from '../../scene/types';
import { admitNewTraffic } from './arms';
import { runThrough, smoothPartner, spanOf } from './joints';
import {
  chordOf,
  directionOf,
  endAt,
  ENDS,
  facing,
  gradeOf,
  nodeAt,
  replaced,
  reversed,
  withDirections,
  type RoadEnd,
} from './lines';
import { movedOverGround, placeNodes } from './move';
import { pruneOverrides } from './overrides';

/** A single segment holds up to a half circle. */
const WIDEST_BEND = 90;

function changeRoads(scene: Scene, ids: Iterable<string>, change: (road: Road) => Road): Scene {
  const roads = replaced(scene.roads, [...ids].flatMap((id) => findById(scene.roads, id) ?? []).map(change));
  return roads === scene.roads ? scene : { ...scene, roads };
}

const changeLanes = (scene: Scene, ids: Iterable<string>, change: (road: Road) => Road): Scene =>
  admitNewTraffic(scene, pruneOverrides(changeRoads(scene, ids, change)));

export const reverseRoads = (scene: Scene, ids: Iterable<string>): Scene => changeLanes(scene, ids, reversed);

/** A road's own lanes and speed limit were set by hand, so they stay. */
export function retypeRoads(scene: Scene, ids: Iterable<string>, typeId: string): Scene {
  return changeLanes(scene, ids, (road) => (road.type === typeId ? road : { ...road, type: typeId }));
}

/** Roundabouts turn round with it. */
export function setDrivingSide(scene: Scene, drivingSide: Settings['drivingSide']): Scene {
  if (scene.settings.drivingSide === drivingSide) return scene;
  const rings = scene.roads.flatMap(({ id, type }) => (type === 'roundabout' ? id : []));
  return reverseRoads({ ...scene, settings: { ...scene.settings, drivingSide } }, rings);
}

/** Segments that follow one another become one straight line, seen from above. They keep their slopes. */
export function straightenRoads(start: Scene, ids: Iterable<string>): Scene {
  const chosen = new Set(ids);
  const left = new Set(start.roads.filter(({ id }) => chosen.has(id)));
  const joints: RoadNode[] = [];
  for (const road of left) {
    const { roads, nodeIds } = runThrough(start, road, ({ id }) => chosen.has(id));
    for (const other of roads) left.delete(other);
    if (nodeIds[0] === nodeIds.at(-1)) continue;
    const [first, last] = [nodeIds[0], nodeIds.at(-1)!].map((id) => nodeAt(start, id).position);
    const total = roads.reduce((sum, other) => sum + spanOf(start, other), 0) || 1;
    let along = 0;
    nodeIds.slice(1, -1).forEach((id, index) => {
      const node = nodeAt(start, id);
      along += spanOf(start, roads[index]);
      joints.push(movedOverGround(start, node, { ...between(first, last, along / total), y: node.position.y }));
    });
  }
  const scene = placeNodes(start, joints);
  return changeRoads(scene, chosen, (road) => {
    const heading = headingOf(chordOf(scene, road));
    return headed(scene, road, { from: heading, to: heading });
  });
}

type Headings = Partial<Record<RoadEnd, number>>;

function headed(scene: Scene, road: Road, headings: Headings): Road {
  const [start, end] = ENDS.map((which) => {
    const direction = directionOf(scene, road, which);
    return facing(headings[which] ?? headingOf(direction), gradeOf(direction));
  });
  return withDirections(road, chordOf(scene, road), start, end);
}

/** Turns a road's ends, given as headings toward `to`. Roads that carry it on smoothly turn too, unless it is `alone`. */
export function aimRoad(start: Scene, roadId: string, wanted: Headings, alone = false): Scene {
  const road = findById(start.roads, roadId)!;
  const straight = headingOf(chordOf(start, road));
  return ENDS.reduce((before, end) => {
    if (wanted[end] === undefined) return before;
    const heading = straight + clamp(wrapDegrees(wanted[end] - straight), -WIDEST_BEND, WIDEST_BEND);
    const scene = changeRoads(before, [roadId], (own) => headed(before, own, { [end]: heading }));
    const partner = alone ? undefined : smoothPartner(start, road, road[end]);
    if (!partner) return scene;
    const itsEnd = endAt(partner, road[end]);
    return changeRoads(scene, [partner.id], (other) =>
      headed(scene, other, { [itsEnd]: heading + (itsEnd === end ? 180 : 0) }),
    );
  }, start);
}

/** Makes a road the arc that passes through a point. */
export function bendRoad(scene: Scene, roadId: string, through: Point, alone = false): Scene {
  const road = findById(scene.roads, roadId)!;
  const [from, to] = ENDS.map((end) => nodeAt(scene, road[end]).position);
  const turn = wrapDegrees(headingOf(minus(to, through)) - headingOf(minus(through, from)));
  const straight = headingOf(minus(to, from));
  return aimRoad(scene, roadId, { from: straight - turn, to: straight + turn }, alone);
}
