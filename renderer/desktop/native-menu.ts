import isEqual from 'fast-deep-equal';
import { acceleratorOf, TEXT_ACTION_KEYS, type MenuEntry } from '../../app/desktop/menu';
import type { Command } from '../commands/command';
import { isTextField } from '../commands/keys';
import { isEnabled, runCommand } from '../commands/run';
import { desktop } from './desktop';

/** A command's state may come from any store, so the menu looks for changes rather than being told of them. */
const REFRESH_MS = 200;

export function connectNativeMenu(commands: Command[]): void {
  let shown: MenuEntry[] = [];
  function refresh(): void {
    const typing = isTextField(document.activeElement);
    const entries = commands.flatMap((command) => menuEntry(command, typing) ?? []);
    if (isEqual(entries, shown)) return;
    shown = entries;
    void desktop.setMenu(entries);
  }
  refresh();
  setInterval(refresh, REFRESH_MS);
  document.addEventListener('focusin', refresh);

  desktop.onEvent((event) => {
    const command = event.type === 'command' && commands.find(({ id }) => id === event.id);
    if (!command) return;
    // As with a key, the command takes in what has just been typed.
    if (isTextField(document.activeElement)) document.activeElement.blur();
    void runCommand(command).then(refresh);
  });
}

function menuEntry(command: Command, typing: boolean): MenuEntry | undefined {
  if (!command.menu) return undefined;
  let accelerator = command.keys?.[0] && acceleratorOf(command.keys[0]);
  const textAction = command.role ?? (typing && accelerator ? TEXT_ACTION_KEYS[accelerator] : undefined);
  // On macOS a field gets its editing keys through the menu, and its Redo is never Cmd+Y.
  if (textAction === 'redo' && navigator.platform.startsWith('Mac')) accelerator = 'CmdOrCtrl+Shift+Z';
  const forField = typing && textAction !== undefined;
  return {
    id: command.id,
    menu: command.menu.name,
    group: command.menu.group,
    label: forField ? command.title : (command.currentTitle?.() ?? command.title),
    accelerator,
    enabled: forField || isEnabled(command),
    checked: command.checked?.(),
    textAction,
  };
}
