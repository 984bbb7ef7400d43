// What says, wherever the designer is looking, that a variant is on show and where edits go.
import { SwatchBook } from 'lucide-react';
import { displayName } from '../../app/scene/lookup';
import { variantOf } from '../../app/variants/views';
import { useDocument } from '../document/document';
import { ROOT_KEY } from '../hierarchy/hierarchy-state';
import { useShownVariant } from './actions';
import { overridesByOwner } from './overridden';

export function VariantBanner() {
  const variant = useShownVariant();
  return (
    variant && (
      <p className="variant-banner" role="note">
        <SwatchBook size={14} />
        <span>
          Tuning goes to <strong>{displayName(variant)}</strong>. Adding, moving, shaping and deleting go to the base.
        </span>
      </p>
    )
  );
}

export function VariantStatus() {
  const variant = useShownVariant();
  const latest = useDocument(({ destination }) => destination);
  if (!variant) return null;
  const name = displayName(variant);
  return (
    <span className="variant-status" role="status" aria-label="Variant">
      <SwatchBook size={12} />
      <strong className="truncated">{name}</strong>
      {latest === 'variant' && 'edit kept as an override'}
      {latest === 'base' && 'edit made in the base'}
    </span>
  );
}

/** A dot on the Hierarchy's row of an overridden object, and on that of the variant on show. */
export function RowMark({ rowKey }: { rowKey: string }) {
  const label = useDocument(({ scene }) => {
    const variant = variantOf(scene);
    if (!variant) return undefined;
    if (rowKey === `variants/${variant.id}`) return 'On show';
    const isOverridden = overridesByOwner(variant).has(rowKey === ROOT_KEY ? 'settings' : rowKey);
    return isOverridden ? `Overridden in ${displayName(variant)}` : undefined;
  });
  return label && <span className="override-dot" role="img" aria-label={label} title={label} />;
}
