import isEqual from 'fast-deep-equal';
import { isBuiltInRoad } from '../scene/built-in-roads';
import { isBuiltInVehicle } from '../scene/built-in-vehicles';
import { withCueIds } from '../scene/cues';
import { idMaker } from '../scene/ids';
import { excessLength } from '../scene/integrity';
import { LIMITS } from '../scene/limits';
import { findById, roadsAt } from '../scene/lookup';
import { DIRECTION_LISTS, SCENE_LISTS, type ObjectRef, type Point, type Scene, type SceneList } from '../scene/types';
import { withCopiedOverrides, type CopyId } from '../variants/copies';
import { ownerIn } from '../variants/overrides';
import type { Clipping } from './clipboard';
import { reconnected, withCallsRestored } from './clipboard-cut';
import { withDestinationIds } from './clipboard-roads';
import { filedAt } from './folders';
import { nameMaker } from './name-maker';
import { idsOf, recordAt } from './objects';
import { PROP_LISTS } from './props';
import { withoutDanglers } from './references';
import { checkRoadTypeCount } from './road-types';
import { withArms } from './roads/arms';
import { translateObjects } from './transform';
import { checkPoolSize } from './vehicle-types';

/** How far a copy steps aside, east and south, where it would lie exactly on its original. */
const SIDESTEP = 8;

/**
 * Adds a clipping's objects under fresh ids. A spawner that was copied without its path or node goes on `onto`, or else
 * on the one with the same id, and brings its own along only where there is neither.
 * A copy that would lie on its original steps aside, unless it is wanted `inPlace`.
 * A clipping with variants' overrides needs a base as its target, not a view.
 * Throws if the scene would grow past its limits.
 */
export function pasteObjects(
  target: Scene,
  { scene: source, objects, cues = source.cues, severed, shortened, variants = [] }: Clipping,
  onto?: string,
  { inPlace = false } = {},
): { scene: Scene; objects: ObjectRef[] } {
  const typeIds = twinsOf(source.vehicleTypes, target.vehicleTypes, idsOf(objects, 'vehicleTypes'), isBuiltInVehicle);
  const roadTypeIds = twinsOf(source.roadTypes, target.roadTypes, idsOf(objects, 'roadTypes'), isBuiltInRoad);
  const copiedHosts = new Set([...idsOf(objects, 'paths'), ...idsOf(objects, 'nodes')]);
  const homes = new Set(source.spawners.map(({ on }) => on));
  const ids = new Map<string, string>();
  for (const list of ['paths', 'nodes'] as const) {
    for (const { id } of source[list].filter((host) => homes.has(host.id) && !copiedHosts.has(host.id))) {
      const home = onto ?? recordAt(target, list, id)?.id;
      if (home !== undefined) ids.set(id, home);
    }
  }
  const newTypes = source.vehicleTypes.filter(({ id }) => !typeIds.has(id));
  const newRoadTypes = source.roadTypes.filter(({ id }) => !roadTypeIds.has(id));
  const newPaths = source.paths.filter(({ id }) => !ids.has(id));
  const newNodes = source.nodes.filter(({ id }) => copiedHosts.has(id) || (homes.has(id) && !ids.has(id)));

  const newId = idMaker(target);
  const fresh = (id: string, known = ids): string => {
    if (!known.has(id)) known.set(id, newId(id.replace(/-\d+$/, '').slice(0, 100)));
    return known.get(id)!;
  };
  const copies = <Item extends { id: string; name?: string; folder?: string }>(
    list: SceneList,
    records: Item[],
    known = ids,
  ) => {
    const freeName = nameMaker(target[list]);
    return records.map((record) => ({
      ...record,
      ...(record.folder !== undefined && { folder: fresh(record.folder) }),
      id: fresh(record.id, known),
      ...(record.name && { name: freeName(record.name) }),
    }));
  };
  const added: Scene = {
    settings: target.settings,
    vehicleTypes: copies('vehicleTypes', newTypes, typeIds),
    roadTypes: copies('roadTypes', newRoadTypes, roadTypeIds),
    nodes: copies('nodes', newNodes).map((node) => withArms(node, (arm) => fresh(arm))),
    roads: copies('roads', source.roads).map((road) => ({
      ...road,
      from: fresh(road.from),
      to: fresh(road.to),
      type: fresh(road.type, roadTypeIds),
    })),
    backdrops: copies('backdrops', source.backdrops),
    buildings: copies('buildings', source.buildings),
    crossings: copies('crossings', source.crossings),
    stops: copies('stops', source.stops),
    lines: copies('lines', source.lines).map((line) => ({
      ...line,
      stops: line.stops.map((stop) => fresh(stop)),
      vehicle: fresh(line.vehicle, typeIds),
    })),
    heroes: copies('heroes', source.heroes).map((hero) => ({ ...hero, vehicle: fresh(hero.vehicle, typeIds) })),
    volumes: copies('volumes', source.volumes),
    closures: copies('closures', source.closures),
    cues: copies('cues', cues),
    players: copies('players', source.players),
    bookmarks: copies('bookmarks', source.bookmarks),
    folders: copies('folders', source.folders),
    variants: [],
    paths: copies('paths', newPaths).map((path) => ({
      ...path,
      waypoints: path.waypoints.map((waypoint) => ({ ...waypoint, id: fresh(waypoint.id) })),
      ...(path.fork && { fork: { ...path.fork, from: fresh(path.fork.from) } }),
      ...(path.join && { join: fresh(path.join) }),
    })),
    spawners: copies('spawners', source.spawners).map((spawner) =>
      withDestinationIds(
        {
          ...spawner,
          on: fresh(spawner.on),
          vehicles: spawner.vehicles.map((entry) => ({ ...entry, type: fresh(entry.type, typeIds) })),
        },
        (id) => (copiedHosts.has(id) ? fresh(id) : findById(target.nodes, id)?.id),
      ),
    ),
  };
  // A cue works the copies of what came with it, and otherwise the originals.
  const [objectId, typeId] = [ids, typeIds].map((known) => (id: string) => known.get(id) ?? id);
  added.cues = added.cues.map((cue) => withCueIds(cue, objectId, typeId));

  const refs = SCENE_LISTS.flatMap((kind) => added[kind].map(({ id }) => ({ kind, id })));
  const joined = { ...target, ...(severed && { cues: reconnected(target.cues, severed, objectId, typeId) }) };
  if (shortened)
    joined.lines = withCallsRestored(target.lines, shortened, new Map(source.stops.map(({ id }) => [id, fresh(id)])));
  for (const list of SCENE_LISTS) {
    if (added[list].length > 0) Object.assign(joined, { [list]: [...joined[list], ...added[list]] });
  }
  const step = inPlace ? 0 : sidestep(target, added);
  const scene = step === 0 ? joined : translateObjects(joined, refs, { x: step, y: 0, z: step });
  checkRoadTypeCount(scene.roadTypes.length);
  checkPoolSize(scene.vehicleTypes.length);
  for (const list of ['buildings', 'stops', 'lines', ...DIRECTION_LISTS] as const) {
    if (scene[list].length > LIMITS[list])
      throw new Error(`A scene holds at most ${LIMITS[list].toLocaleString('en')} ${list}.`);
  }
  for (const { cause } of excessLength(scene)) throw new Error(`With the copy, ${cause}.`);
  const copyId: CopyId = (kind, old) => {
    const id = (kind === 'vehicleTypes' ? typeIds : kind === 'roadTypes' ? roadTypeIds : ids).get(old);
    return id !== undefined && kind !== 'settings' && ownerIn(added, { kind, id }) ? id : undefined;
  };
  return {
    scene: withCopiedOverrides(withoutDanglers(scene), variants, copyId),
    objects: withoutPassengers(refs, added, objects),
  };
}

/** For each type that only came along, the id of the same type in the target, if it has one. */
function twinsOf(
  types: { id: string }[],
  present: { id: string }[],
  copied: Set<string>,
  isBuiltIn: (id: string) => boolean,
): Map<string, string> {
  const twins = new Map<string, string>();
  for (const type of types.filter(({ id }) => !copied.has(id))) {
    const twin = isBuiltIn(type.id) ? type : present.find((other) => isEqual({ ...other, id: type.id }, type));
    if (twin) twins.set(type.id, twin.id);
  }
  return twins;
}

/** Leaves out what only came along, so that the Inspector shows the copies of what was selected. */
function withoutPassengers(refs: ObjectRef[], added: Scene, copied: ObjectRef[]): ObjectRef[] {
  const kinds = new Set(copied.map(({ kind }) => kind));
  return refs.filter(({ kind, id }) => {
    if (filedAt(added, { kind, id })?.folder !== undefined) return false;
    if (kind === 'nodes') return roadsAt(added, id).length === 0;
    if (kind === 'stops') return !added.lines.some(({ stops }) => stops.includes(id));
    if (kind !== 'spawners') return kind === 'paths' || kinds.has(kind);
    const { on } = findById(added.spawners, id)!;
    return !findById(added.paths, on) && !findById(added.nodes, on);
  });
}

function sidestep(target: Scene, added: Scene): number {
  const placeKey = ({ x, z }: Point, step: number) => `${(x + step).toFixed(1)} ${(z + step).toFixed(1)}`;
  const occupied = new Set(places(target).map((point) => placeKey(point, 0)));
  const points = places(added);
  let step = 0;
  while (points.length > 0 && points.every((point) => occupied.has(placeKey(point, step)))) step += SIDESTEP;
  return step;
}

const places = (scene: Scene): Point[] => [
  ...scene.paths.flatMap(({ waypoints }) => waypoints),
  ...(['nodes', 'crossings', 'backdrops', 'buildings', 'stops', ...PROP_LISTS] as const).flatMap((list) =>
    scene[list].map(({ position }) => position),
  ),
];
