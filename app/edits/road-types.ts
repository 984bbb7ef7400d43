// A scene's road types. Functions that return nothing are immer recipes.
import { lowest } from '../picking/lens';
import { isBuiltInRoad } from '../scene/built-in-roads';
import { completeRoadType } from '../scene/complete';
import { idMaker } from '../scene/ids';
import { LIMITS } from '../scene/limits';
import type { RoadType, Scene } from '../scene/types';
import { nextName, type Added } from './paths';
import { typeOf } from './roads/lines';

export type Lanes = RoadType['lanes'];

export function checkRoadTypeCount(types: number): void {
  if (types > LIMITS.roadTypes) throw new Error(`A scene holds at most ${LIMITS.roadTypes} road types.`);
}

/** It starts as a street. */
export function addRoadType(scene: Scene): Added {
  checkRoadTypeCount(scene.roadTypes.length + 1);
  const type = completeRoadType({ id: idMaker(scene)('road-type'), name: nextName(scene.roadTypes, 'Road Type') });
  return { scene: { ...scene, roadTypes: [...scene.roadTypes, type] }, id: type.id };
}

export function resetRoadType(type: RoadType): void {
  if (isBuiltInRoad(type.id)) Object.assign(type, completeRoadType({ id: type.id }));
}

export const sameLanes = (a: Lanes, b: Lanes): boolean => a.forward === b.forward && a.backward === b.backward;

/** Taking away the last lane of all leaves one that goes the other way. */
export function withLaneCount(lanes: Lanes, way: keyof Lanes, count: number): Lanes {
  const other = way === 'forward' ? 'backward' : 'forward';
  return { ...lanes, [way]: count, [other]: Math.max(lanes[other], count === 0 ? 1 : 0) };
}

/** Their roads take the most similar built-in type, and keep their lanes. Built-in types stay. */
export function deleteRoadTypes(scene: Scene, ids: ReadonlySet<string>): Scene {
  const doomed = scene.roadTypes.filter(({ id }) => ids.has(id) && !isBuiltInRoad(id));
  if (doomed.length === 0) return scene;
  const builtIn = scene.roadTypes.filter(({ id }) => isBuiltInRoad(id));
  const heirs = new Map(doomed.map((type) => [type.id, lowest(builtIn, (other) => unlikeness(type, other))!]));
  const roads = scene.roads.map((road) => {
    const heir = heirs.get(road.type);
    if (!heir) return road;
    const { lanes = typeOf(scene, road).lanes, ...rest } = road;
    return { ...rest, type: heir.id, ...(!sameLanes(lanes, heir.lanes) && { lanes }) };
  });
  return { ...scene, roads, roadTypes: scene.roadTypes.filter(({ id }) => !heirs.has(id)) };
}

function unlikeness(a: RoadType, b: RoadType): number {
  const traits = ({ isRail, lanes, speedLimit, sidewalk, median, priority }: RoadType) => [
    1000 * Number(isRail),
    4 * lanes.forward,
    4 * lanes.backward,
    speedLimit,
    sidewalk,
    median,
    priority,
  ];
  return traits(a).reduce((sum, trait, index) => sum + Math.abs(trait - traits(b)[index]), 0);
}
