import { Circle } from 'lucide-react';
import { ContextMenu } from 'radix-ui';
import { Fragment, useRef, type ReactElement } from 'react';
import type { Command } from './command';
import { isEnabled, runCommand, titleOf } from './run';
import { formatShortcut } from './shortcuts';

interface MenuProps {
  /** Asked each time that the menu opens. */
  groups: () => Command[][];
}

/** Gives its child a context menu of commands. */
export function CommandMenu({ groups, children }: MenuProps & { children: ReactElement }) {
  const chosen = useRef<Command>(undefined);
  // A command may move the focus, as Rename does, so it waits until the menu has handed the focus back.
  const runChosen = () => {
    const command = chosen.current;
    chosen.current = undefined;
    if (command) setTimeout(() => void runCommand(command));
  };
  return (
    <ContextMenu.Root>
      <ContextMenu.Trigger asChild>{children}</ContextMenu.Trigger>
      <ContextMenu.Portal>
        <ContextMenu.Content className="menu" collisionPadding={6} onCloseAutoFocus={runChosen}>
          <Items groups={groups} onChoose={(command) => (chosen.current = command)} />
        </ContextMenu.Content>
      </ContextMenu.Portal>
    </ContextMenu.Root>
  );
}

function Items({ groups, onChoose }: MenuProps & { onChoose: (command: Command) => void }) {
  return groups()
    .filter((group) => group.length > 0)
    .map((group, index) => (
      <Fragment key={group[0].id}>
        {index > 0 && <ContextMenu.Separator className="menu-separator" />}
        {group.map((command) => {
          const Icon = command.icon ?? Circle;
          return (
            <ContextMenu.Item
              key={command.id}
              className="menu-item"
              disabled={!isEnabled(command)}
              onSelect={() => onChoose(command)}
            >
              <Icon size={14} className="muted" opacity={command.icon ? 1 : 0} />
              {titleOf(command)}
              {command.keys && <span className="shortcut">{formatShortcut(command.keys[0])}</span>}
            </ContextMenu.Item>
          );
        })}
      </Fragment>
    ));
}
