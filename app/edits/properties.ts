// The designer's own properties, on objects of any kind.
import { LIMITS } from '../scene/limits';
import { findWaypoint } from '../scene/lookup';
import { SCENE_LISTS, type ObjectRef, type Property, type Scene } from '../scene/types';
import { assign, idsOf, recordAt, updateRecords } from './objects';

type Holder = { properties?: Property[] };

export function propertiesOf(scene: Scene, { kind, id }: ObjectRef): Property[] {
  return (kind === 'waypoints' ? findWaypoint(scene, id)?.waypoint : recordAt(scene, kind, id))?.properties ?? [];
}

function changeProperties(start: Scene, refs: readonly ObjectRef[], change: (list: Property[]) => Property[]): Scene {
  const write = (holder: Holder) => {
    const list = change(holder.properties ?? []);
    if (list.length > LIMITS.properties) throw new Error(`An object holds at most ${LIMITS.properties} properties.`);
    assign(holder, 'properties', list.length > 0 ? list : undefined);
  };
  const points = idsOf(refs, 'waypoints');
  const pathIds = [...points].flatMap((id) => findWaypoint(start, id)?.path.id ?? []);
  return SCENE_LISTS.reduce(
    (scene, list) => updateRecords(scene, list, idsOf(refs, list), write),
    updateRecords(start, 'paths', pathIds, ({ waypoints }) =>
      waypoints.filter(({ id }) => points.has(id)).forEach(write),
    ),
  );
}

export const setProperty = (scene: Scene, refs: readonly ObjectRef[], key: string, value: Property['value']): Scene =>
  changeProperties(scene, refs, (list) =>
    list.some((old) => old.key === key)
      ? list.map((old) => (old.key === key ? { key, value } : old))
      : [...list, { key, value }],
  );

export const removeProperty = (scene: Scene, refs: readonly ObjectRef[], key: string): Scene =>
  changeProperties(scene, refs, (list) => list.filter((old) => old.key !== key));

/** A blank key changes nothing. Throws if one of the objects has the key already. */
export function renameProperty(scene: Scene, refs: readonly ObjectRef[], from: string, typed: string): Scene {
  const key = typed.trim().slice(0, LIMITS.propertyKey);
  if (key === '' || key === from) return scene;
  return changeProperties(scene, refs, (list) => {
    if (list.some((old) => old.key === key)) throw new Error(`There is already a property called “${key}”.`);
    return list.map((old) => (old.key === from ? { key, value: old.value } : old));
  });
}
