import { directlyIn } from '../edits/folders';
import { headingOf } from '../maths/vectors';
import { paintOf } from '../meshes/vehicle-paints';
import { parkedCars } from '../parking/parked-cars';
import { colourText } from '../scene/colours';
import { displayName } from '../scene/lookup';
import { SCENE_LISTS, type Property, type Scene } from '../scene/types';
import type { Converter } from './converter';
import type { Export } from './schema';

export function orderRecords(scene: Scene, to: Converter): Pick<Export, 'folders' | 'properties' | 'parkedCars'> {
  const waypoints = scene.paths.flatMap((path) => path.waypoints);
  return {
    folders: scene.folders.map((folder) => ({
      id: folder.id,
      name: displayName(folder),
      parentId: folder.folder ?? '',
      members: directlyIn(scene, folder.id).filter(({ kind }) => kind !== 'folders'),
    })),
    properties: [
      ...SCENE_LISTS.flatMap((list) => propertyRecords(list, scene[list])),
      ...propertyRecords('waypoints', waypoints),
    ],
    parkedCars: parkedCars(scene).map(({ kind, hostId, type, position, direction, lot }) => ({
      typeId: type.id,
      roadId: kind === 'roads' ? hostId : '',
      pathId: kind === 'paths' ? hostId : '',
      position: to.point(position),
      heading: to.heading(headingOf(direction)),
      forward: to.direction(direction),
      colour: colourText(paintOf(type.shape, lot)),
    })),
  };
}

const propertyRecords = (ownerKind: string, owners: { id: string; properties?: Property[] }[]): Export['properties'] =>
  owners.flatMap(({ id, properties = [] }) =>
    properties.map(({ key, value }) => ({
      ownerKind,
      ownerId: id,
      key,
      type: typeof value === 'string' ? 'text' : typeof value === 'number' ? 'number' : 'boolean',
      text: String(value),
      number: typeof value === 'number' ? value : 0,
      isTrue: value === true,
    })),
  );
