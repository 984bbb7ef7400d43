// The points that must be in view for an object to count as framed.
import { positionsOf } from '../../../app/edits/transform';
import { Vector3 } from 'three';
import { pointOnLeg } from '../../../app/edits/waypoints-legs';
import { junctionOf } from '../../../app/network/layout';
import { controlPoints } from '../../../app/network/legs';
import { bezierOf } from '../../../app/network/roads/centre-line';
import { footprintOf, roofOf } from '../../../app/scene/buildings';
import { targetOf } from '../../../app/scene/cues';
import { contentsOf } from '../../../app/scene/folders';
import { armIdsOf, findById, findWaypoint } from '../../../app/scene/lookup';
import type { ObjectRef, Point, Scene } from '../../../app/scene/types';
import { extentOfTerrain } from '../../../app/terrain/tiles';
import { closureOutlines } from '../../direction/paint';
import { backdropCorners } from '../backdrop/surface';

const QUEUE_LENGTH = 38;
const STAGE_MARGIN = 24;
const TOWN_CENTRE = 100;
/** Among more junctions than this, their own size makes no difference. */
const MOST_MEASURED = 100;

export function extentOf(scene: Scene, { kind, id }: ObjectRef): Point[] {
  switch (kind) {
    case 'waypoints': {
      const place = findWaypoint(scene, id);
      return place ? [place.waypoint] : [];
    }
    case 'paths': {
      const path = findById(scene.paths, id);
      return path ? controlPoints(scene, path) : [];
    }
    case 'spawners': {
      const spawner = findById(scene.spawners, id);
      if (!spawner) return [];
      const node = findById(scene.nodes, spawner.on);
      return node ? [node.position] : extentOf(scene, { kind: 'paths', id: spawner.on }).slice(0, 1);
    }
    case 'crossings': {
      const crossing = findById(scene.crossings, id);
      return crossing ? squareAround(crossing.position, crossing.size * 0.8) : [];
    }
    case 'nodes': {
      const node = findById(scene.nodes, id);
      const arms = junctionOf(scene, id)?.arms ?? [];
      return node ? [node.position, ...arms.flatMap(({ mouth, halfWidth }) => squareAround(mouth, halfWidth + 4))] : [];
    }
    case 'roads': {
      const road = findById(scene.roads, id);
      const bezier = road && bezierOf(scene, road);
      return bezier ? [0, 0.25, 0.5, 0.75, 1].map((share) => pointOnLeg(bezier, share)) : [];
    }
    case 'buildings': {
      const building = findById(scene.buildings, id);
      return building ? [...footprintOf(building), ...roofOf(building)] : [];
    }
    case 'closures': {
      const closure = findById(scene.closures, id);
      return closure ? [closure.position, ...closureOutlines(scene, closure).flat()] : [];
    }
    case 'cues': {
      const { when, actions = [] } = findById(scene.cues, id) ?? {};
      const watched: ObjectRef[] = when?.on === 'enter' ? [{ kind: 'volumes', id: when.volume }] : [];
      const worked = actions.flatMap((action) => targetOf(scene, action) ?? []);
      return [...watched, ...worked].flatMap((ref) => extentOf(scene, ref));
    }
    case 'volumes': {
      const volume = findById(scene.volumes, id);
      return volume ? squareAround(volume.position, 0.7 * Math.max(volume.size.x, volume.size.z)) : [];
    }
    case 'heroes':
    case 'players':
    case 'bookmarks':
    case 'stops':
    case 'lines':
      return positionsOf(scene, { kind, id }).flatMap((position) => squareAround(position, 15));
    case 'folders':
      return contentsOf(scene, id).flatMap((member) => (member.kind === 'folders' ? [] : extentOf(scene, member)));
    case 'backdrops':
      return backdropCorners(id);
    case 'variants':
    case 'vehicleTypes':
    case 'roadTypes':
      return [];
  }
}

/** The traffic, or the level while there is no traffic yet. */
export function extentOfScene(scene: Scene): Point[] {
  const extentOfList = (kind: 'paths' | 'crossings' | 'roads' | 'buildings' | 'backdrops') =>
    scene[kind].flatMap(({ id, hidden }) => (hidden ? [] : extentOf(scene, { kind, id })));
  const traffic = [...extentOfList('paths'), ...extentOfList('crossings'), ...extentOfList('roads')];
  if (traffic.length > 0) return traffic;
  return [
    ...extentOfList('buildings'),
    ...extentOfList('backdrops'),
    ...(scene.terrain ? extentOfTerrain(scene.terrain) : []),
  ];
}

/** The crossings and junctions with their queues, if there are any: that is where there is most to see. */
export function extentOfInterest(scene: Scene): Point[] {
  // A scene that is staged round a player opens on the stage.
  if (scene.players.length > 0 && scene.volumes.length > 0) {
    const staged = (['players', 'volumes', 'heroes'] as const).flatMap<{ position: Point }>((kind) => scene[kind]);
    const cones = scene.closures.flatMap((closure) => closureOutlines(scene, closure).flat());
    return [...staged.map(({ position }) => position), ...cones].flatMap((point) => squareAround(point, STAGE_MARGIN));
  }
  const crossings = scene.crossings.filter(({ hidden }) => !hidden);
  const meetings = scene.nodes.filter(({ id }) => armIdsOf(scene, id).length > 2);
  if (meetings.length > MOST_MEASURED) return meetings.map(({ position }) => position);
  const junctions = meetings.flatMap(({ id }) => junctionOf(scene, id) ?? []);
  // People are too small to see in a view of a whole town.
  const hubs = scene.settings.city.citizens > 0 ? junctions.filter(({ signal }) => signal) : [];
  if (hubs.length > 0) return hubs.flatMap(({ position }) => squareAround(position, TOWN_CENTRE));
  const points = [
    ...crossings.flatMap(({ position, size }) => squareAround(position, size / 2 + QUEUE_LENGTH)),
    ...junctions.flatMap(({ arms }) => arms.flatMap(({ mouth }) => squareAround(mouth, QUEUE_LENGTH))),
  ];
  return points.length > 0 ? points : extentOfScene(scene);
}

function squareAround(centre: Point, half: number): Point[] {
  return [-half, half].flatMap((x) => [-half, half].map((z) => new Vector3(x, 0, z).add(centre)));
}
