import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Tooltip } from './Tooltip';

interface IconButtonProps extends ComponentProps<'button'> {
  icon: LucideIcon;
  /** Its accessible name and its tooltip. */
  label: string;
  shortcut?: string;
  /** Makes it a toggle. */
  pressed?: boolean;
  size?: number;
}

export function IconButton({ icon: Icon, label, shortcut, pressed, size = 15, ...rest }: IconButtonProps) {
  return (
    <Tooltip label={label} shortcut={shortcut}>
      <button
        type="button"
        aria-label={label}
        aria-pressed={pressed}
        {...rest}
        className={`icon-button ${rest.className ?? ''}`}
      >
        <Icon size={size} />
      </button>
    </Tooltip>
  );
}
