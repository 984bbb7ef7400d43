// Edits of the variants themselves. Each takes a view and gives one.
import { updateRecords } from '../edits/objects';
import { idMaker } from '../scene/ids';
import { LIMITS } from '../scene/limits';
import { displayName, findById } from '../scene/lookup';
import type { Scene } from '../scene/types';
import { slotKey, withOverrides, type Slot } from './overrides';
import { baseOf, variantOf, viewOf } from './views';

export const hasRoomForVariant = ({ variants }: Scene): boolean => variants.length < LIMITS.variants;

/** An empty variant, or a copy of one. It is then the one on show. */
export function addVariant(view: Scene, copyOf?: string): Scene {
  const base = baseOf(view);
  const [id, model] = [idMaker(base)('variant'), findById(base.variants, copyOf ?? '')];
  const variant = model ? { ...model, id, name: `${displayName(model).slice(0, 490)} Copy` } : { id, overrides: [] };
  return viewOf({ ...base, variants: [...base.variants, variant] }, id, view);
}

export function revertOverrides(view: Scene, variantId: string, slots: readonly Slot[]): Scene {
  return viewOf(without(baseOf(view), variantId, slots), variantOf(view)?.id, view);
}

export function applyToBase(view: Scene, variantId: string, slots: readonly Slot[]): Scene {
  const keys = new Set(slots.map(slotKey));
  const applied = findById(view.variants, variantId)!.overrides.filter((override) => keys.has(slotKey(override)));
  return viewOf(without(withOverrides(baseOf(view), applied, view), variantId, slots), variantOf(view)?.id, view);
}

function without(base: Scene, variantId: string, slots: readonly Slot[]): Scene {
  const keys = new Set(slots.map(slotKey));
  const left = findById(base.variants, variantId)!.overrides.filter((override) => !keys.has(slotKey(override)));
  return updateRecords(base, 'variants', [variantId], (variant) => (variant.overrides = left));
}
