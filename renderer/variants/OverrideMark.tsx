import { ArrowUpToLine, Undo2 } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { useMemo, useState } from 'react';
import { displayName } from '../../app/scene/lookup';
import type { Override, Variant } from '../../app/scene/types';
import { slotKey } from '../../app/variants/overrides';
import { baseOf } from '../../app/variants/views';
import { currentScene } from '../document/document';
import { useSelection } from '../document/selection';
import { fullLabel, type Field } from '../inspector/fields/field';
import { Tooltip } from '../ui/Tooltip';
import { apply, revert, useShownVariant } from './actions';
import { MenuItem } from './MenuItem';
import { overridesBehind, overridesOn } from './overridden';
import { keyName } from './words';

/** The bar beside a field that the variant on show overrides. */
export function OverrideMark({ field }: { field: Field }) {
  const variant = useShownVariant();
  const objects = useSelection((selection) => selection.objects);
  const candidates = variant ? overridesOn(variant, objects) : [];
  const question = [variant?.id, ...candidates.map(slotKey), ...field.values.map(String)].join('\n');
  const slots = useMemo(
    () => (candidates.length > 0 ? overridesBehind(field, baseOf(currentScene()), candidates) : []),
    // eslint-disable-next-line react-hooks/exhaustive-deps -- Fields are made anew at each render, and a write is not free.
    [question],
  );
  return variant && slots.length > 0 && <Mark label={fullLabel(field)} variant={variant} slots={slots} />;
}

function Mark({ label, variant, slots }: { label: string; variant: Variant; slots: Override[] }) {
  const [isOpen, setOpen] = useState(false);
  const what = [...new Set(slots.map(({ key }) => keyName(key)))].join(' and ');
  const openFromRow = (mark: HTMLElement | null) => {
    const listening = new AbortController();
    mark?.parentElement!.addEventListener('contextmenu', () => setOpen(true), { signal: listening.signal });
    return () => listening.abort();
  };
  return (
    <span ref={openFromRow} className="override-mark">
      <DropdownMenu.Root open={isOpen} onOpenChange={setOpen}>
        <Tooltip label={`Overridden in ${displayName(variant)}. Click to revert it or apply it.`} side="left">
          <DropdownMenu.Trigger aria-label={`Override of ${label}`} />
        </Tooltip>
        <DropdownMenu.Portal>
          <DropdownMenu.Content className="menu" align="start" collisionPadding={6}>
            <MenuItem icon={Undo2} onSelect={() => revert(variant.id, slots)}>
              Revert {what}
            </MenuItem>
            <MenuItem icon={ArrowUpToLine} onSelect={() => apply(variant.id, slots)}>
              Apply {what} to Base
            </MenuItem>
          </DropdownMenu.Content>
        </DropdownMenu.Portal>
      </DropdownMenu.Root>
    </span>
  );
}
