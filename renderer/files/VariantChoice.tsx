import { displayName } from '../../app/scene/lookup';
import { useDocument } from '../document/document';

/** An empty id is the base. */
export function VariantChoice({ variantId, onChange }: { variantId: string; onChange: (id: string) => void }) {
  const variants = useDocument(({ scene }) => scene.variants);
  return (
    variants.length > 0 && (
      <p className="export-variant">
        <strong aria-hidden>Variant</strong>
        <select
          className="select"
          aria-label="Variant"
          value={variantId}
          onChange={({ target }) => onChange(target.value)}
        >
          <option value="">Base</option>
          {variants.map((variant) => (
            <option key={variant.id} value={variant.id}>
              {displayName(variant)}
            </option>
          ))}
        </select>
      </p>
    )
  );
}
