import type { LucideIcon } from 'lucide-react';
import type { ComponentProps } from 'react';
import { Tooltip } from './Tooltip';

interface ButtonProps extends ComponentProps<'button'> {
  variant?: 'plain' | 'primary' | 'quiet';
  icon?: LucideIcon;
  tooltip?: string;
  shortcut?: string;
}

export function Button({ variant = 'plain', icon: Icon, tooltip, shortcut, children, ...rest }: ButtonProps) {
  const button = (
    <button type="button" {...rest} className={`button ${variant} ${rest.className ?? ''}`}>
      {Icon && <Icon size={14} />}
      {children}
    </button>
  );
  if (!tooltip) return button;
  return (
    <Tooltip label={tooltip} shortcut={shortcut}>
      {button}
    </Tooltip>
  );
}
