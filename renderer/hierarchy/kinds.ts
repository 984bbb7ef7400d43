import {
  BusFront,
  Car,
  CarFront,
  CircleDot,
  Columns3,
  Footprints,
  GitCommitHorizontal,
  PersonStanding,
  House,
  Split,
  Building2,
  Road,
  Signpost,
  Spline,
  TrainFront,
  TrainTrack,
  Star,
  Box,
  TrafficCone,
  Clapperboard,
  User,
  Camera,
  Folder,
  SwatchBook,
  type LucideIcon,
} from 'lucide-react';
import { PLACED_LISTS } from '../../app/edits/objects';
import { recordAt } from '../../app/edits/objects';
import { hasOverrides } from '../../app/edits/roads/arms';
import { junctionOf } from '../../app/network/layout';
import { isLevelCrossing } from '../../app/network/roads/tracks';
import { displayName, findById, findWaypoint, pathsAt, roadsAt } from '../../app/scene/lookup';
import { spawnsPedestrians } from '../../app/scene/pedestrians';
import { remembered } from '../../app/scene/remembered';
import { isRailNode, isTrack, isTrain } from '../../app/scene/trains';
import type { ObjectRef, RoadNode, Scene, SceneList } from '../../app/scene/types';
import { vehicleOf } from '../../app/transit/runs';
import { LevelCrossing, TrafficLight } from '../tools/icons';
import { USE_WORDS } from '../tools/place/options';

interface Kind {
  name: string;
  /** Its branch of the Hierarchy. */
  group: string;
  icon: LucideIcon;
  /** Its branch is left out while it is empty. */
  isOptional?: boolean;
}

/** How each kind of object is named and drawn in every panel. */
export const KINDS: Record<ObjectRef['kind'], Kind> = {
  vehicleTypes: { name: 'Vehicle Type', group: 'Car Pool', icon: Car },
  roadTypes: { name: 'Road Type', group: 'Road Types', icon: Columns3 },
  roads: { name: 'Road', group: 'Roads', icon: Road },
  nodes: { name: 'Node', group: 'Junctions', icon: Split },
  paths: { name: 'Path', group: 'Paths', icon: Spline },
  waypoints: { name: 'Waypoint', group: 'Waypoints', icon: CircleDot },
  spawners: { name: 'Spawner', group: 'Spawners', icon: CarFront },
  crossings: { name: 'Crossing', group: 'Crossings', icon: TrafficLight },
  lines: { name: 'Line', group: 'Lines', icon: BusFront, isOptional: true },
  stops: { name: 'Stop', group: 'Stops', icon: Signpost, isOptional: true },
  heroes: { name: 'Hero', group: 'Heroes', icon: Star, isOptional: true },
  volumes: { name: 'Volume', group: 'Volumes', icon: Box, isOptional: true },
  closures: { name: 'Closure', group: 'Closures', icon: TrafficCone, isOptional: true },
  cues: { name: 'Cue', group: 'Cues', icon: Clapperboard, isOptional: true },
  players: { name: 'Player', group: 'Players', icon: User, isOptional: true },
  bookmarks: { name: 'Bookmark', group: 'Bookmarks', icon: Camera, isOptional: true },
  folders: { name: 'Folder', group: 'Folders', icon: Folder, isOptional: true },
  variants: { name: 'Variant', group: 'Variants', icon: SwatchBook, isOptional: true },
  buildings: { name: 'Building', group: 'Buildings', icon: House, isOptional: true },
  backdrops: { name: 'Backdrop', group: 'Backdrops', icon: Building2 },
};

export const LISTS_IN_ORDER: SceneList[] = ['variants', 'vehicleTypes', 'roadTypes', ...PLACED_LISTS];

export const waypointName = (index: number): string => `Point ${index + 1}`;

export function nameOf(scene: Scene, { kind, id }: ObjectRef): string {
  if (kind !== 'waypoints') return displayName(recordAt(scene, kind, id) ?? { id });
  const place = findWaypoint(scene, id);
  return place ? `${displayName(place.path)} › ${waypointName(place.index)}` : id;
}

/** A node's icon tells a signal and a level crossing from another junction, a joint and a dead end; a building's tells its use. */
export function iconOf(scene: Scene, { kind, id }: ObjectRef): LucideIcon {
  const use = kind === 'buildings' && recordAt(scene, kind, id)?.use;
  if (use) return USE_WORDS[use].icon;
  if (kind === 'paths' && findById(scene.paths, id)?.footpath) return Footprints;
  const spawner = kind === 'spawners' && findById(scene.spawners, id);
  if (spawner && spawnsPedestrians(scene, spawner)) return PersonStanding;
  if (spawner && isRailNode(scene, spawner.on)) return TrainFront;
  const road = kind === 'roads' && findById(scene.roads, id);
  if (road && isTrack(scene, road)) return TrainTrack;
  const line = kind === 'lines' ? recordAt(scene, kind, id) : undefined;
  if (line && isTrain(vehicleOf(scene, line))) return TrainFront;
  if (kind !== 'nodes') return KINDS[kind].icon;
  const { signal, arms = [] } = junctionOf(scene, id) ?? {};
  if (signal) return TrafficLight;
  if (isLevelCrossing({ arms })) return LevelCrossing;
  return arms.length > 2 ? KINDS.nodes.icon : arms.length === 2 ? GitCommitHorizontal : CircleDot;
}

/** Whether the Hierarchy lists a node unasked: a junction, a named dead end, or one with settings that might be missed. */
export function isNotable(scene: Scene, node: RoadNode): boolean {
  const arms = roadsAt(scene, node.id).length + pathsAt(scene, node.id).length;
  if (arms > 2 || arms === 0 || (arms === 1 && node.name)) return true;
  return node.control !== 'auto' || hasOverrides(node) || Boolean(node.hidden || node.locked || node.crosswalks);
}

export const notableNodes = remembered(
  ({ nodes, roads, paths }: Scene) => [nodes, roads, paths],
  (scene) => scene.nodes.filter((node) => isNotable(scene, node)),
);
