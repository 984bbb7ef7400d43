// Which values a variant may override: all that the schema has, but for structure, which is listed here.
import { z } from 'zod';
import { sceneFileSchema } from '../scene/schema';
import { OVERRIDE_KINDS } from '../scene/schema-order';
import type { Override, Variant } from '../scene/types';
import { overrideOf, type Slot } from './overrides';

type Kind = Slot['kind'];

const STRUCTURE = ['id', 'name', 'hidden', 'locked', 'folder', 'fromFolder', 'position', 'heading', 'size'];
const OWN_STRUCTURE: Partial<Record<Kind, string[]>> = {
  settings: ['drivingSide', 'credit'],
  vehicleTypes: ['shape', 'class', 'length', 'cars', 'width', 'height', 'model'],
  roadTypes: ['isRail', 'lanes', 'laneWidth', 'median', 'shoulder', 'sidewalk'],
  paths: ['closed', 'cornerRadius', 'street', 'footpath', 'fork', 'join', 'waypoints'],
  waypoints: ['x', 'y', 'z', 'handle', 'backRatio'],
  nodes: ['elevation', 'isEdge', 'blockSignal', 'crosswalks', 'connections'],
  roads: ['from', 'to', 'type', 'lanes', 'laneAccess', 'startDirection', 'endDirection'],
  buildings: ['outline', 'height', 'use'],
  spawners: ['on', 'pedestrians'],
  lines: ['stops'],
  heroes: ['route'],
};

function shapeOf(schema: z.core.$ZodType): Record<string, z.ZodType> {
  if (schema instanceof z.ZodObject) return schema.shape;
  return shapeOf(schema instanceof z.ZodArray ? schema.element : (schema as z.ZodDefault).unwrap());
}

function fieldsOf(kind: Kind): [string, z.ZodType][] {
  const lists = sceneFileSchema.shape;
  const fields = Object.entries(shapeOf(kind === 'waypoints' ? shapeOf(lists.paths).waypoints : lists[kind]));
  return fields
    .filter(([key]) => !STRUCTURE.includes(key) && !OWN_STRUCTURE[kind]?.includes(key))
    .flatMap(([key, schema]): [string, z.ZodType][] =>
      kind === 'settings' && schema instanceof z.ZodPrefault
        ? Object.entries(shapeOf(schema)).map(([inner, part]) => [`${key}.${inner}`, part])
        : [[key, schema]],
    );
}

const TUNABLE = new Map<string, Map<string, z.ZodType>>(OVERRIDE_KINDS.map((kind) => [kind, new Map(fieldsOf(kind))]));

export const tunableKeys = (kind: Kind): string[] => [...TUNABLE.get(kind)!.keys()];
export const schemaOf = (kind: string, key: string): z.ZodType | undefined => TUNABLE.get(kind)?.get(key);

/** As a scene holds it: defaults filled in and keys in order. A value that is wrong is left for `variantFaults`. */
function completeOverride(override: Override): Override {
  const parsed = schemaOf(override.kind, override.key)?.safeParse(override.value);
  if (!parsed?.success) return override;
  if (override.kind !== 'spawners' || override.key !== 'vehicles') return overrideOf(override, parsed.data);
  const mix = (parsed.data as unknown[]).map((type) => (typeof type === 'string' ? { type, weight: 1 } : type));
  return overrideOf(override, mix);
}

export const completeVariant = (variant: Variant): Variant => ({
  ...variant,
  overrides: variant.overrides.map(completeOverride),
});
