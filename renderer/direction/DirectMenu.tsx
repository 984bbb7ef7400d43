import { Clapperboard } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import { isEnabled, runCommand } from '../commands/run';
import { formatShortcut } from '../commands/shortcuts';
import { useTool } from '../tools/tool-state';
import { IconButton } from '../ui/IconButton';
import { directingCommands } from './commands';
import './direction.css';

/** All the directing tools behind one button, which shows the one in use. */
export function DirectMenu() {
  const active = useTool(() => directingCommands.find((command) => command.checked?.()));
  return (
    <DropdownMenu.Root modal={false}>
      <DropdownMenu.Trigger asChild>
        <IconButton
          className="direct-button"
          icon={active?.icon ?? Clapperboard}
          size={16}
          label="Direct the Scene"
          pressed={active !== undefined}
        />
      </DropdownMenu.Trigger>
      <DropdownMenu.Portal>
        {/* The keyboard goes back to the scene, so that Enter does not open the menu again. */}
        <DropdownMenu.Content
          className="menu"
          align="start"
          sideOffset={6}
          onCloseAutoFocus={(e) => e.preventDefault()}
        >
          <Items />
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}

function Items() {
  return directingCommands.map((command) => {
    const Icon = command.icon ?? Clapperboard;
    return (
      <DropdownMenu.Item
        key={command.id}
        className="menu-item direct-item"
        disabled={!isEnabled(command)}
        onSelect={() => void runCommand(command)}
      >
        <Icon size={16} />
        <span>
          {command.title}
          <small>{command.purpose}</small>
        </span>
        {command.keys && <span className="shortcut">{formatShortcut(command.keys[0])}</span>}
      </DropdownMenu.Item>
    );
  });
}
