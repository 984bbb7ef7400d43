import { CopyPlus, Eye, Trash2 } from 'lucide-react';
import { displayName } from '../../app/scene/lookup';
import type { ObjectRef, Scene, Variant } from '../../app/scene/types';
import { hasRoomForVariant } from '../../app/variants/edits';
import { deleteCommand } from '../commands/edit-commands';
import { runCommand } from '../commands/run';
import { showVariant } from '../document/document';
import { Section } from '../inspector/Section';
import { Button } from '../ui/Button';
import { formatCount } from '../ui/format';
import { createVariant, useShownVariant } from './actions';
import { overridesOn } from './overridden';
import { OverrideList } from './OverrideList';

export function VariantInspector({ scene, variants }: { scene: Scene; variants: Variant[] }) {
  const shown = useShownVariant();
  if (variants.length !== 1) return null;
  const [{ id, overrides }] = variants;
  const isShown = shown?.id === id;
  return (
    <>
      <Section title="Variant">
        <div className="inspector-actions">
          <Button icon={Eye} tooltip="Switch to this variant" disabled={isShown} onClick={() => showVariant(id)}>
            Show
          </Button>
          <Button
            icon={CopyPlus}
            tooltip="Start another from this one's overrides"
            disabled={!hasRoomForVariant(scene)}
            onClick={() => createVariant(id)}
          >
            Duplicate
          </Button>
          <Button icon={Trash2} tooltip="The base stays as it is" onClick={() => void runCommand(deleteCommand)}>
            Delete
          </Button>
        </div>
      </Section>
      <Section title="Overrides" aside={formatCount(overrides.length)}>
        {overrides.length > 0 ? (
          <OverrideList variantId={id} overrides={overrides} namesOwners />
        ) : (
          <p className="inspector-note">
            None yet. {isShown ? 'Change' : 'Show this variant, then change'} a setting, a spawner, a signal or a speed
            limit.
          </p>
        )}
      </Section>
    </>
  );
}

/** All that the variant on show overrides of the selection, with or without a field of its own. */
export function OverridesSection({ objects }: { objects: ObjectRef[] }) {
  const variant = useShownVariant();
  const overrides = variant ? overridesOn(variant, objects) : [];
  if (!variant || overrides.length === 0) return null;
  return (
    <Section title="Overrides" aside={<span className="override-aside truncated">In {displayName(variant)}</span>}>
      <OverrideList variantId={variant.id} overrides={overrides} namesOwners={objects.length > 1} />
    </Section>
  );
}
