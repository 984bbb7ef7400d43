import { Command as List } from 'cmdk';
import { Check, ChevronRight, Search, type LucideIcon } from 'lucide-react';
import { Dialog } from 'radix-ui';
import { useRef, useState } from 'react';
import { displayName, refKey } from '../../app/scene/lookup';
import type { Command } from '../commands/command';
import { commands } from '../commands/registry';
import { isEnabled, runCommand, titleOf } from '../commands/run';
import { formatShortcut } from '../commands/shortcuts';
import { fireCommand } from '../direction/commands';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { goTo } from '../eye/look-from';
import { KINDS, LISTS_IN_ORDER } from '../hierarchy/kinds';
import { closeHelpDialog, paletteCommand } from './commands';
import { search } from './search';
import './palette.css';

const MOST_SHOWN = 100;

interface Entry {
  command: Command;
  /** Its menu, or its kind of object. */
  place: string;
}

const commandEntries = (): Entry[] =>
  [
    ...currentScene()
      .cues.filter(({ when }) => when.on === 'name')
      .map(fireCommand),
    ...commands,
  ]
    .filter((command) => command !== paletteCommand && isEnabled(command))
    .map((command) => ({ command, place: command.menu?.name ?? '' }));

const objectEntries = (): Entry[] =>
  LISTS_IN_ORDER.flatMap((kind) =>
    currentScene()[kind].map((record) => {
      const ref = { kind, id: record.id };
      const run = () => {
        select([ref]);
        goTo(ref);
      };
      const command = { id: refKey(ref), title: displayName(record), icon: KINDS[kind].icon, run };
      return { command, place: `Go to ${KINDS[kind].name}` };
    }),
  );

export function Palette() {
  const [query, setQuery] = useState('');
  const [actions] = useState(commandEntries);
  const [objects] = useState(objectEntries);
  const chosen = useRef<Command>(undefined);
  const found = query.trim()
    ? search([...actions, ...objects], query, ({ command, place }) => [titleOf(command), command.title, place]).slice(
        0,
        MOST_SHOWN,
      )
    : actions;
  const choose = (command: Command) => {
    chosen.current = command;
    closeHelpDialog();
  };
  // A command may move the focus, so it waits until the dialog has let go of it.
  const runChosen = () => chosen.current && void runCommand(chosen.current);
  return (
    <Dialog.Root open onOpenChange={closeHelpDialog}>
      <Dialog.Portal>
        <Dialog.Overlay className="dialog-overlay" />
        <Dialog.Content className="palette" aria-describedby={undefined} onCloseAutoFocus={runChosen}>
          <Dialog.Title hidden>Command Palette</Dialog.Title>
          <List label="Command or object" shouldFilter={false} loop vimBindings={false}>
            <div className="palette-query">
              <Search size={16} />
              <List.Input value={query} onValueChange={setQuery} placeholder="Run a command or go to an object" />
            </div>
            <List.List>
              <List.Empty>No command or object matches. Some commands need a selection.</List.Empty>
              {found.map(({ command, place }) => {
                const Icon: LucideIcon = command.icon ?? ChevronRight;
                return (
                  <List.Item key={command.id} value={command.id} onSelect={() => choose(command)}>
                    <Icon size={15} />
                    <span className="truncated">{titleOf(command)}</span>
                    {command.checked?.() && <Check size={13} />}
                    <span className="palette-place">{place}</span>
                    {command.keys && <kbd>{formatShortcut(command.keys[0])}</kbd>}
                  </List.Item>
                );
              })}
            </List.List>
          </List>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}
