// A copy behaves in every variant as its original did.
import { withArms } from '../edits/roads/arms';
import { withCueIds } from '../scene/cues';
import { displayName, findById } from '../scene/lookup';
import type { MixEntry, Override, Scene, Variant } from '../scene/types';
import { carried } from './carry';
import { overrideOf, ownerIn, withValue, type Values } from './overrides';

export const copiedVariants = ({ variants }: Scene, copy: Scene): Variant[] =>
  variants
    .map((variant) => ({
      ...variant,
      overrides: variant.overrides.filter((override) => override.kind !== 'settings' && ownerIn(copy, override)),
    }))
    .filter(({ overrides }) => overrides.length > 0);

/** The new id of what was pasted, and undefined for anything else. */
export type CopyId = (kind: Override['kind'], id: string) => string | undefined;

/** Each copied variant's overrides go to the variant of its name, if the scene has one. */
export function withCopiedOverrides(scene: Scene, copied: Variant[], copyId: CopyId): Scene {
  if (copied.length === 0) return scene;
  const variants = scene.variants.map((variant) => {
    const isNamesake = (other: Variant) => displayName(other) === displayName(variant);
    const isAmbiguous = scene.variants.filter(isNamesake).length > 1;
    const source = copied.find((other) => isNamesake(other) && (!isAmbiguous || other.id === variant.id));
    const overrides = (source?.overrides ?? []).flatMap((override) => {
      const id = copyId(override.kind, override.id ?? '');
      return id === undefined ? [] : overrideOf({ ...override, id }, copiedValue(scene, id, override, copyId));
    });
    return overrides.length === 0
      ? variant
      : { ...variant, overrides: [...variant.overrides, ...carried(overrides, scene, scene)] };
  });
  return { ...scene, variants };
}

/** Like the base's, it names the copies of what came along, and otherwise the originals. */
function copiedValue(scene: Scene, id: string, { kind, key, value }: Override, copyId: CopyId): unknown {
  if (value === undefined) return value;
  const among =
    (...kinds: Override['kind'][]) =>
    (old: string) =>
      kinds.map((each) => copyId(each, old)).find(Boolean);
  const typeId = (old: string) => copyId('vehicleTypes', old) ?? old;
  if (key === 'vehicle') return typeId(value as string);
  if (key === 'vehicles') return (value as MixEntry[]).map((entry) => ({ ...entry, type: typeId(entry.type) }));
  if (key === 'to') return (value as string[]).map((old) => copyId('nodes', old) ?? old);
  if (kind === 'nodes')
    return (withArms(withValue(findById(scene.nodes, id)!, key, value), among('roads', 'paths')) as Values)[key];
  if (kind !== 'cues') return value;
  const worked = among('volumes', 'players', 'heroes', 'spawners', 'crossings', 'nodes', 'closures');
  const cue = withValue(findById(scene.cues, id)!, key, value);
  return (withCueIds(cue, (old) => worked(old) ?? old, typeId) as Values)[key];
}
