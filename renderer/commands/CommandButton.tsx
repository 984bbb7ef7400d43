import { Circle, type LucideIcon } from 'lucide-react';
import type { MouseEvent } from 'react';
import { Button } from '../ui/Button';
import { IconButton } from '../ui/IconButton';
import type { Command } from './command';
import { runCommand } from './run';
import { useCommandState } from './use-command-state';

interface CommandButtonProps {
  command: Command;
  /** Shown beside the icon. Without it the icon stands alone. */
  text?: string;
  icon?: LucideIcon;
  tooltip?: string;
  variant?: 'plain' | 'primary' | 'quiet';
}

/** A click leaves the keyboard where it was, so that Enter or Space does not press the button again. */
const keepFocus = (event: MouseEvent) => event.preventDefault();

export function CommandButton({ command, text, icon = command.icon, tooltip, variant }: CommandButtonProps) {
  const { title, enabled, checked } = useCommandState(command);
  const shared = {
    shortcut: command.keys?.[0],
    disabled: !enabled,
    onMouseDown: keepFocus,
    onClick: () => void runCommand(command),
  };
  if (!text) return <IconButton {...shared} icon={icon ?? Circle} label={title} pressed={checked} size={16} />;
  return (
    <Button
      {...shared}
      icon={icon}
      variant={variant}
      tooltip={tooltip ?? title}
      aria-label={text}
      aria-pressed={checked}
    >
      <span>{text}</span>
    </Button>
  );
}
