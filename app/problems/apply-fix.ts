import isEqual from 'fast-deep-equal';
import type { Floors } from '../art/ground';
import { dropObjects } from '../edits/drop';
import { assign, deleteObjects, updateRecords } from '../edits/objects';
import { connectEnd, tipOf, updatePath, type PathEnd } from '../edits/paths';
import {
  chordOf,
  directionOf,
  ENDS,
  facing,
  gradeOf,
  lineOf,
  nodeAt,
  replaced,
  withDirections,
} from '../edits/roads/lines';
import { canMerge, mergeNodes } from '../edits/roads/merge';
import { movedOverGround } from '../edits/roads/move';
import { splitRoad } from '../edits/roads/split';
import { addSpawner } from '../edits/spawners';
import { updateWaypoint } from '../edits/waypoints';
import { clamp, groundDistance, headingOf } from '../maths/vectors';
import { nearestOnCurve } from '../network/curve';
import { findById, pathsAt, roadsAt } from '../scene/lookup';
import type { Point, Road, Scene } from '../scene/types';
import type { Change, Fix } from './fix';

/** A road is not split this near to its end, which would leave a sliver. */
const SHORTEST_PIECE = 10;

/** Gives back the same scene if the fix is out of date, or has been made already. */
export function applyFix(scene: Scene, { basis, changes }: Fix, floorsAt: Floors = () => []): Scene {
  const holds = basis.every(({ kind, record }) => isEqual(findById<{ id: string }>(scene[kind], record.id), record));
  return holds ? changes.reduce((next, change) => applyChange(next, change, floorsAt), scene) : scene;
}

function applyChange(scene: Scene, change: Change, floorsAt: Floors): Scene {
  switch (change.type) {
    case 'set':
      return updateRecords(scene, change.target.kind, [change.target.id], (record: Record<string, unknown>) => {
        for (const [key, value] of Object.entries(change.values)) assign(record, key, value);
      });
    case 'delete':
      return deleteObjects(scene, [change.target]);
    case 'add-spawner':
      return scene.spawners.some(({ on }) => on === change.pathId) ? scene : addSpawner(scene, change.pathId).scene;
    case 'connect-path':
      return connectPath(scene, change.pathId, change.end, change.hostId);
    case 'join-roads':
      return joinRoads(scene, change.roadIds, change.at);
    case 'drop':
      return dropObjects(scene, change.targets, floorsAt, change.onlyUp);
    case 'set-height':
      return setHeight(scene, change.pointId, change.y);
    case 'set-citizens': {
      const { settings } = scene;
      if (settings.city.citizens !== change.from) return scene;
      return { ...scene, settings: { ...settings, city: { ...settings.city, citizens: change.to } } };
    }
  }
}

function connectPath(scene: Scene, pathId: string, end: PathEnd, hostId: string): Scene {
  const path = findById(scene.paths, pathId)!;
  if (pathsAt(scene, tipOf(path, end)!.id).length > 0) return scene;
  const closes = hostId === path.waypoints[0].id;
  const trimmed = updatePath(scene, pathId, (draft) => {
    draft.waypoints.splice(end === 'first' ? 0 : -1, 1);
    draft.closed = closes;
  });
  return closes ? trimmed : connectEnd(trimmed, pathId, end, hostId);
}

/** The first road's node moves to the second's. */
function joinRoads(start: Scene, [firstId, secondId]: [string, string], at: Point): Scene {
  const first = nodeOn(start, firstId, at);
  const { scene, id } = nodeOn(first.scene, secondId, at);
  return canMerge(scene, first.id, id) ? mergeNodes(scene, first.id, id) : start;
}

function nodeOn(scene: Scene, roadId: string, point: Point): { scene: Scene; id: string } {
  const road = findById(scene.roads, roadId)!;
  const { curve, length, at } = lineOf(scene, road);
  const { distance } = nearestOnCurve(curve, point);
  const id = road[ENDS[Number(distance > length / 2)]];
  const isAtEnd = groundDistance(nodeAt(scene, id).position, at(distance).point) < SHORTEST_PIECE;
  return isAtEnd ? { scene, id } : splitRoad(scene, roadId, distance);
}

function setHeight(start: Scene, pointId: string, y: number): Scene {
  const node = findById(start.nodes, pointId);
  if (!node) return updateWaypoint(start, pointId, (waypoint) => void (waypoint.y = y));
  const scene = { ...start, nodes: replaced(start.nodes, [movedOverGround(start, node, { ...node.position, y })]) };
  return {
    ...scene,
    roads: replaced(
      scene.roads,
      roadsAt(scene, pointId).map((road) => withEndsEased(scene, road)),
    ),
  };
}

/** Neither end stays steeper than the road is as a whole. */
function withEndsEased(scene: Scene, road: Road): Road {
  const chord = chordOf(scene, road);
  const steepest = Math.abs(gradeOf(chord));
  const [first, last] = ENDS.map((end) => {
    const direction = directionOf(scene, road, end);
    return facing(headingOf(direction), clamp(gradeOf(direction), -steepest, steepest));
  });
  return withDirections(road, chord, first, last);
}
