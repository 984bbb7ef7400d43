import { addVariant, applyToBase, revertOverrides } from '../../app/variants/edits';
import type { Slot } from '../../app/variants/overrides';
import { variantOf } from '../../app/variants/views';
import type { Variant } from '../../app/scene/types';
import { currentScene, edit, useDocument } from '../document/document';
import { select } from '../document/selection';

export const shownVariant = (): Variant | undefined => variantOf(currentScene());
export const useShownVariant = (): Variant | undefined => useDocument(({ scene }) => variantOf(scene));

export function createVariant(copyOf?: string): void {
  edit(copyOf ? 'Duplicate Variant' : 'New Variant', (scene) => addVariant(scene, copyOf));
  select([{ kind: 'variants', id: shownVariant()!.id }]);
}

export const revert = (variantId: string, slots: Slot[]): void =>
  edit('Revert Override', (scene) => revertOverrides(scene, variantId, slots));

export const apply = (variantId: string, slots: Slot[]): void =>
  edit('Apply to Base', (scene) => applyToBase(scene, variantId, slots));
