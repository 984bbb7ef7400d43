// Where an edit of a view goes. One that only tunes values becomes overrides of the variant on show. Any other goes to
// the base, but for the values that the variant already overrides.
import isEqual from 'fast-deep-equal';
import { sameItems } from '../scene/list-changes';
import { findById } from '../scene/lookup';
import type { Override, Scene, Variant } from '../scene/types';
import { carried } from './carry';
import { changesBetween } from './changes';
import { readFrom, slotKey, valueIn, withOverrides, type Slot } from './overrides';
import { asView, baseOf, isView, variantOf, viewOf } from './views';

/**
 * The view that `edited` makes of `start`. It is `edited` itself unless a variant had to change. A scene that was on
 * show before, as a revert gives, comes back with the base and the variant that it had.
 */
export function absorb(start: Scene, edited: Scene): Scene {
  if (isView(edited)) return edited;
  if (start.variants.length === 0) return viewOf(edited, undefined);
  const [base, active] = [baseOf(start), variantOf(start)];
  if (!active) return viewOf(withVariants(edited, carriedVariants(start, edited)), undefined);

  const { tuned, isStructural } = changesBetween(start, edited);
  if (!isStructural) {
    const variants = edited.variants.map((variant) =>
      variant.id === active.id ? holding(variant, recorded(variant.overrides, tuned, base, edited)) : variant,
    );
    const nextBase = withVariants(base, variants);
    return viewOf(nextBase, active.id, edited);
  }

  const hidden = carried(readFrom(base, active.overrides), start, edited);
  const variants = carriedVariants(start, edited, active.id).map((variant) =>
    variant.id === active.id ? holding(variant, readFrom(edited, hidden)) : variant,
  );
  const view = withVariants(edited, variants);
  const nextBase = withOverrides(view, hidden, base);
  return findById(variants, active.id) ? asView(view, nextBase, active.id) : viewOf(nextBase, undefined);
}

/** Where an edit of a variant's view went. One that made, named or deleted a variant went to neither. */
export function destinationOf(start: Scene, end: Scene): 'variant' | 'base' | undefined {
  const [before, after] = [variantOf(start), variantOf(end)];
  if (!before || before.id !== after?.id) return undefined;
  const [old, now] = [baseOf(start), baseOf(end)];
  const parts = Object.keys({ ...old, ...now }) as (keyof Scene)[];
  if (parts.some((part) => part !== 'variants' && old[part] !== now[part])) return 'base';
  return after.overrides !== before.overrides && after.overrides.length >= before.overrides.length
    ? 'variant'
    : undefined;
}

const withVariants = (scene: Scene, variants: Variant[]): Scene =>
  sameItems(scene.variants, variants) ? scene : { ...scene, variants };

const holding = (variant: Variant, overrides: Override[]): Variant =>
  isEqual(variant.overrides, overrides) ? variant : { ...variant, overrides };

const carriedVariants = (start: Scene, edited: Scene, except?: string): Variant[] =>
  edited.variants.map((variant) =>
    variant.id === except ? variant : holding(variant, carried(variant.overrides, start, edited)),
  );

/** A value that is tuned back to the base's is no longer an override. */
function recorded(overrides: Override[], tuned: Slot[], base: Scene, edited: Scene): Override[] {
  const slots = new Map(overrides.map((override) => [slotKey(override), override]));
  for (const override of readFrom(edited, tuned)) {
    if (isEqual(override.value, valueIn(base, override))) slots.delete(slotKey(override));
    else slots.set(slotKey(override), override);
  }
  return [...slots.values()];
}
