// A view is a scene with one variant's overrides applied, or with none. Tools, panels and the simulation see only
// views, and need know nothing of variants; what is saved is the base that a view remembers.
import { displayName, findById } from '../scene/lookup';
import type { Scene, Variant } from '../scene/types';
import { withOverrides } from './overrides';

const origins = new WeakMap<Scene, { base: Scene; variantId: string | undefined }>();

export const isView = (scene: Scene): boolean => origins.has(scene);
export const baseOf = (scene: Scene): Scene => origins.get(scene)?.base ?? scene;

export function variantOf(scene: Scene): Variant | undefined {
  const id = origins.get(scene)?.variantId;
  return id === undefined ? undefined : findById(scene.variants, id);
}

export function asView(view: Scene, base: Scene, variantId: string | undefined): Scene {
  origins.set(view, { base, variantId });
  return view;
}

/** The scene's base in another variant. With none, or with one that has gone, it is the base itself. */
export function viewOf(scene: Scene, variantId: string | undefined, like = scene): Scene {
  const base = baseOf(scene);
  const variant = variantId === undefined ? undefined : findById(base.variants, variantId);
  return asView(variant ? withOverrides(base, variant.overrides, like) : base, base, variant?.id);
}

/** By id or else by name, in any case. */
export function findVariant({ variants }: Scene, wanted: string): Variant {
  const named = variants.filter((variant) => displayName(variant).toLowerCase() === wanted.toLowerCase());
  const found = findById(variants, wanted) ?? (named.length === 1 ? named[0] : undefined);
  if (found) return found;
  const quoted = (names: string[]) => names.map((name) => JSON.stringify(name)).join(', ');
  if (named.length > 1)
    throw new Error(`several variants are named ${quoted([wanted])}; give an id: ${quoted(named.map(({ id }) => id))}`);
  const known = variants.length > 0 ? `it has ${quoted(variants.map(displayName))}` : 'it has none';
  throw new Error(`no variant is named ${quoted([wanted])}; ${known}`);
}
