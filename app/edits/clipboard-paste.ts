import isEqual from 'fast-deep-equal';
import { isBuiltInVehicle } from '../scene/built-in-vehicles';
import { idMaker } from '../scene/ids';
import { excessLength } from '../scene/integrity';
import { findById } from '../scene/lookup';
import { SCENE_LISTS, type ObjectRef, type Point, type Scene, type SceneList } from '../scene/types';
import type { Clipping } from './clipboard';
import { idsOf, NAME_LENGTH } from './objects';
import { translateObjects } from './transform';
import { checkPoolSize } from './vehicle-types';

/** How far a copy steps aside, east and south, where it would lie exactly on its original. */
const SIDESTEP = 8;

/**
 * Adds a clipping's objects under fresh ids. A spawner that was copied without its path goes on `ontoPath`, or else
 * on the path with its old path's id, and brings that path along only where there is neither.
 * Throws if the scene would grow past its limits.
 */
export function pasteObjects(
  target: Scene,
  { scene: source, objects }: Clipping,
  ontoPath?: string,
): { scene: Scene; objects: ObjectRef[] } {
  const [copiedTypes, copiedPaths] = [idsOf(objects, 'vehicleTypes'), idsOf(objects, 'paths')];
  const typeIds = new Map<string, string>();
  for (const type of source.vehicleTypes.filter(({ id }) => !copiedTypes.has(id))) {
    const twin = isBuiltInVehicle(type.id)
      ? type
      : target.vehicleTypes.find((other) => isEqual({ ...other, id: type.id }, type));
    if (twin) typeIds.set(type.id, twin.id);
  }
  const ids = new Map<string, string>();
  for (const { id } of source.paths.filter((path) => !copiedPaths.has(path.id))) {
    const home = ontoPath ?? findById(target.paths, id)?.id;
    if (home !== undefined) ids.set(id, home);
  }
  const newTypes = source.vehicleTypes.filter(({ id }) => !typeIds.has(id));
  const newPaths = source.paths.filter(({ id }) => !ids.has(id));

  const newId = idMaker(target);
  const fresh = (id: string, known = ids): string => {
    if (!known.has(id)) known.set(id, newId(id.replace(/-\d+$/, '').slice(0, 100)));
    return known.get(id)!;
  };
  const copies = <Item extends { id: string; name?: string }>(list: SceneList, records: Item[], known = ids) => {
    const freeName = nameMaker(target[list]);
    return records.map((record) => ({
      ...record,
      id: fresh(record.id, known),
      ...(record.name && { name: freeName(record.name) }),
    }));
  };
  const added: Scene = {
    settings: target.settings,
    vehicleTypes: copies('vehicleTypes', newTypes, typeIds),
    backdrops: copies('backdrops', source.backdrops),
    crossings: copies('crossings', source.crossings),
    paths: copies('paths', newPaths).map((path) => ({
      ...path,
      waypoints: path.waypoints.map((waypoint) => ({ ...waypoint, id: fresh(waypoint.id) })),
      ...(path.fork && { fork: { ...path.fork, from: fresh(path.fork.from) } }),
      ...(path.join && { join: fresh(path.join) }),
    })),
    spawners: copies('spawners', source.spawners).map((spawner) => ({
      ...spawner,
      on: fresh(spawner.on),
      vehicles: spawner.vehicles.map((entry) => ({ ...entry, type: fresh(entry.type, typeIds) })),
    })),
  };

  const refs = SCENE_LISTS.flatMap((kind) => added[kind].map(({ id }) => ({ kind, id })));
  const step = sidestep(target, added);
  const placed = step === 0 ? added : translateObjects(added, refs, { x: step, y: 0, z: step });
  const scene = { ...target };
  for (const list of SCENE_LISTS) {
    if (placed[list].length > 0) Object.assign(scene, { [list]: [...target[list], ...placed[list]] });
  }
  checkPoolSize(scene.vehicleTypes.length);
  for (const { cause } of excessLength(scene)) throw new Error(`With the copy, ${cause}.`);
  return { scene, objects: withoutPassengers(refs, added, copiedTypes.size > 0) };
}

/** Leaves out what only came along, so that the Inspector shows the copies of what was selected. */
function withoutPassengers(refs: ObjectRef[], added: Scene, typesWereCopied: boolean): ObjectRef[] {
  return refs.filter(({ kind, id }) => {
    if (kind === 'spawners') return !findById(added.paths, findById(added.spawners, id)!.on);
    return kind !== 'vehicleTypes' || typesWereCopied;
  });
}

/** Keeps a name that is free, and otherwise counts up: "Main Street", "Main Street 2", "Main Street 3". */
function nameMaker(records: readonly { name?: string }[]): (name: string) => string {
  const taken = new Set(records.map(({ name }) => name));
  const lastNumber = new Map<string, number>();
  return (wanted) => {
    const stem = wanted.replace(/ \d+$/, '').slice(0, NAME_LENGTH - 10);
    let name = wanted;
    while (taken.has(name)) {
      const number = (lastNumber.get(stem) ?? 1) + 1;
      lastNumber.set(stem, number);
      name = `${stem} ${number}`;
    }
    taken.add(name);
    return name;
  };
}

function sidestep(target: Scene, added: Scene): number {
  const placeKey = ({ x, z }: Point, step: number) => `${(x + step).toFixed(1)} ${(z + step).toFixed(1)}`;
  const occupied = new Set(places(target).map((point) => placeKey(point, 0)));
  const points = places(added);
  let step = 0;
  while (points.length > 0 && points.every((point) => occupied.has(placeKey(point, step)))) step += SIDESTEP;
  return step;
}

const places = ({ paths, crossings, backdrops }: Scene): Point[] => [
  ...paths.flatMap(({ waypoints }) => waypoints),
  ...[...crossings, ...backdrops].map(({ position }) => position),
];
