// Which objects and which Inspector fields the variant on show overrides.
import { refKey } from '../../app/scene/lookup';
import type { ObjectRef, Override, Scene, Variant } from '../../app/scene/types';
import { changesBetween } from '../../app/variants/changes';
import { groupedByOwner, slotKey } from '../../app/variants/overrides';
import { MIXED, type Field } from '../inspector/fields/field';

const groups = new WeakMap<Override[], Map<string, Override[]>>();

/** Keyed as the Hierarchy's rows are, but for "settings". */
export function overridesByOwner({ overrides }: Variant): Map<string, Override[]> {
  return groups.get(overrides) ?? groups.set(overrides, groupedByOwner(overrides)).get(overrides)!;
}

/** With nothing selected, the Inspector shows the settings. */
export function overridesOn(variant: Variant, objects: readonly ObjectRef[]): Override[] {
  const keys = objects.length > 0 ? objects.map(refKey) : ['settings'];
  return keys.flatMap((key) => overridesByOwner(variant).get(key) ?? []);
}

/** A field knows only how to write. So what it shows is written to a copy of the base, to see what that changes. */
export function overridesBehind(field: Field, base: Scene, candidates: Override[]): Override[] {
  let written = base;
  try {
    field.values.forEach((value, part) => value === MIXED || (written = field.write(written, value, part)));
  } catch {
    // It is a field of something that only the variant has, such as a further phase.
    return [];
  }
  const changed = new Set(changesBetween(base, written).tuned.map(slotKey));
  return candidates.filter((override) => changed.has(slotKey(override)));
}
