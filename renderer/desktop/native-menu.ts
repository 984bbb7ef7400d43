import isEqual from 'fast-deep-equal';
import { acceleratorOf, TEXT_ACTION_KEYS, type MenuEntry, type TextAction } from '../../app/desktop/menu';
import type { Command } from '../commands/command';
import { commitOpenField, isEditingText, isTextField } from '../commands/keys';
import { isEnabled, runCommand, titleOf } from '../commands/run';
import { useDocument } from '../document/document';
import { desktop } from './desktop';

/** A command's state may come from any store, so the menu looks for changes rather than being told of them. */
const REFRESH_MS = 200;
/** While nobody touches the editor and nothing changes, each wait is longer than the last, up to this. */
const LONGEST_WAIT_MS = 3000;
const WAIT_GROWTH = 1.2;
/** The menu cannot be reached without one of these. */
const SIGNS_OF_USE = ['pointermove', 'pointerup', 'keydown', 'input', 'drop', 'focus'];

export function connectNativeMenu(commands: () => Command[]): void {
  let shown: MenuEntry[] = [];
  let wait = REFRESH_MS;
  let timer = 0;
  function poll(): void {
    wait = Math.min(LONGEST_WAIT_MS, wait * WAIT_GROWTH);
    timer = window.setTimeout(poll, wait);
    // The menu is out of reach of a pointer that is dragging something.
    if (!useDocument.getState().gesture?.reshapes) refresh();
  }
  function wake(): void {
    if (wait > REFRESH_MS * WAIT_GROWTH) {
      clearTimeout(timer);
      timer = window.setTimeout(poll, REFRESH_MS);
    }
    wait = REFRESH_MS;
  }
  function refresh(): void {
    const entries = commands().flatMap((command) => menuEntry(command) ?? []);
    if (isEqual(entries, shown)) return;
    shown = entries;
    wake();
    void desktop.setMenu(entries);
  }
  poll();
  for (const type of SIGNS_OF_USE) addEventListener(type, wake, { capture: true, passive: true });
  document.addEventListener('focusin', refresh);

  desktop.onEvent((event) => {
    wake();
    const command = event.type === 'command' && commands().find(({ id }) => id === event.id);
    if (!command) return;
    // As with a key, the command takes in what has just been typed.
    commitOpenField();
    void runCommand(command).then(refresh);
  });
}

/** What the command's key does in the text field that has the focus, if one has. */
function fieldAction({ role, keys }: Command): TextAction | undefined {
  const action = role ?? TEXT_ACTION_KEYS[acceleratorOf(keys?.[0] ?? '')];
  const takesIt = action === 'undo' || action === 'redo' ? isEditingText : isTextField;
  return takesIt(document.activeElement) ? action : undefined;
}

function menuEntry(command: Command): MenuEntry | undefined {
  if (!command.menu) return undefined;
  const inField = fieldAction(command);
  return {
    id: command.id,
    menu: command.menu.name,
    group: command.menu.group,
    label: inField ? command.title : titleOf(command),
    accelerator: command.keys?.[0] && acceleratorOf(command.keys[0]),
    // On macOS a field gets its editing keys through the menu, so these items must stay enabled.
    enabled: inField !== undefined || isEnabled(command),
    checked: command.checked?.(),
    textAction: inField ?? command.role,
  };
}
