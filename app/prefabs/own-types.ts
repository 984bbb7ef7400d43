// Which types a stamp uses. The scene's own are never changed: one that differs comes in beside them.
import isEqual from 'fast-deep-equal';
import { lanesOf } from '../edits/roads/lines';
import { createScene } from '../scene/complete';
import { typesWatchedBy, withCueIds } from '../scene/cues';
import { idMakerAvoiding } from '../scene/ids';
import { findById } from '../scene/lookup';
import type { Scene } from '../scene/types';

interface Type {
  id: string;
  name?: string;
}

const FACTORY = createScene();

/** An earlier stamp will have given its copy another id, a numbered name and no share of the pool. */
const essence = (type: Type) => ({ ...type, id: '', weight: 0, name: type.name?.replace(/ \d+$/, '') });

/** For each of the prefab's types that is needed, the record that stands for it. */
function counterparts<Item extends Type>(types: Item[], used: Set<string>, own: Item[], factory: Item[]) {
  const newId = idMakerAvoiding(new Set(own.map(({ id }) => id)));
  const counterpartOf = (type: Item): Item => {
    const isAlike = (other: Item | undefined) => other !== undefined && isEqual(essence(other), essence(type));
    const namesake = findById(own, type.id);
    // A built-in type that was left as it came means "this scene's street", or "this scene's bus".
    if (namesake && (isAlike(namesake) || isAlike(findById(factory, type.id)))) return namesake;
    // With a share of the pool it would change the traffic that was there before.
    return (
      own.find(isAlike) ?? { ...type, id: newId(type.id.replace(/-\d+$/, '')), ...('weight' in type && { weight: 0 }) }
    );
  };
  const needed = types.filter(({ id }) => used.has(id) || !findById(factory, id));
  return new Map(needed.map((type) => [type.id, counterpartOf(type)]));
}

export function withTypesOf(target: Scene, prefab: Scene): Scene {
  const paved = new Set(prefab.roads.map(({ type }) => type));
  const driven = new Set([
    ...prefab.spawners.flatMap(({ vehicles }) => vehicles.map(({ type }) => type)),
    ...[...prefab.lines, ...prefab.heroes].map(({ vehicle }) => vehicle),
    ...typesWatchedBy(prefab.cues),
  ]);
  const roadTypes = counterparts(prefab.roadTypes, paved, target.roadTypes, FACTORY.roadTypes);
  const vehicleTypes = counterparts(prefab.vehicleTypes, driven, target.vehicleTypes, FACTORY.vehicleTypes);
  return {
    ...prefab,
    roadTypes: [...new Set(roadTypes.values())],
    vehicleTypes: [...new Set(vehicleTypes.values())],
    roads: prefab.roads.map((road) => {
      const [type, lanes] = [roadTypes.get(road.type)!, lanesOf(prefab, road)];
      // Lane rules go by number, so a road keeps its lanes whatever the scene has made of its type.
      return { ...road, type: type.id, ...(!isEqual(lanes, type.lanes) && { lanes }) };
    }),
    spawners: prefab.spawners.map((spawner) => ({
      ...spawner,
      vehicles: spawner.vehicles.map((entry) => ({ ...entry, type: vehicleTypes.get(entry.type)!.id })),
    })),
    lines: prefab.lines.map((line) => ({ ...line, vehicle: vehicleTypes.get(line.vehicle)!.id })),
    heroes: prefab.heroes.map((hero) => ({ ...hero, vehicle: vehicleTypes.get(hero.vehicle)!.id })),
    cues: prefab.cues.map((cue) =>
      withCueIds(
        cue,
        (id) => id,
        (id) => vehicleTypes.get(id)!.id,
      ),
    ),
  };
}
