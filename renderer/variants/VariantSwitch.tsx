import { Check, SwatchBook } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { displayName } from '../../app/scene/lookup';
import { isEnabled, runCommand } from '../commands/run';
import { showVariant, useDocument } from '../document/document';
import { Button } from '../ui/Button';
import { useShownVariant } from './actions';
import { newVariantCommand } from './commands';
import { MenuItem } from './MenuItem';
import './variants.css';

export function VariantSwitch() {
  const variants = useDocument(({ scene }) => scene.variants);
  const shown = useShownVariant();
  if (variants.length === 0) return null;
  const name = shown ? displayName(shown) : 'Base';
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <Button
          className="variant-switch"
          icon={SwatchBook}
          aria-label={`Variant: ${name}`}
          tooltip={`Variant: ${name}`}
          shortcut="Shift+KeyV"
          data-active={shown !== undefined}
        >
          <span className="truncated">{name}</span>
        </Button>
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className="menu variant-menu"
          align="start"
          sideOffset={4}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          {[undefined, ...variants].map((variant) => (
            <MenuItem
              key={variant?.id ?? ''}
              icon={variant === shown && Check}
              onSelect={() => showVariant(variant?.id)}
            >
              {variant ? displayName(variant) : 'Base'}
            </MenuItem>
          ))}
          <DropdownMenu.Separator className="menu-separator" />
          <MenuItem
            icon={newVariantCommand.icon!}
            disabled={!isEnabled(newVariantCommand)}
            onSelect={() => void runCommand(newVariantCommand)}
          >
            {newVariantCommand.title}
          </MenuItem>
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
