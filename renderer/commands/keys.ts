import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { Command } from './command';
import { isEnabled, runCommand } from './run';

/** With Ctrl or Cmd held, these still edit the text of a field. */
const TEXT_EDITING_KEY = /^([acvx]|Backspace|Delete|Home|End|Arrow\w+)$/i;
const HISTORY_KEY = /^[yz]$/i;

export function isTextField(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && target.matches('textarea, input:not([type=checkbox], [type=range])');
}

/** An Inspector field is no mere text: it stands for a value, so Undo in it is the scene's. */
export const isEditingText = (target: EventTarget | null): boolean => isTextField(target) && !target.closest('.fields');

/** On a Cyrillic or Greek layout, Ctrl+Z is the key where Z would be. */
function inLatin(event: KeyboardEvent): KeyboardEvent {
  const { key, code, ctrlKey, metaKey, altKey, shiftKey } = event;
  if (!code.startsWith('Key') || !/^[^\p{Script=Latin}\p{ASCII}]$/u.test(key)) return event;
  return new KeyboardEvent(event.type, { key: code.slice(3), code, ctrlKey, metaKey, altKey, shiftKey });
}

function belongsToControl(target: EventTarget | null, key: string, chord: boolean): boolean {
  if (!(target instanceof Element)) return false;
  if (target.closest('[role=dialog], [role=alertdialog], [role=menu]')) return true;
  if (target.matches('select, [type=range]')) return key === 'Home' || key === 'End';
  if (!isTextField(target)) return false;
  return !chord || TEXT_EDITING_KEY.test(key) || (HISTORY_KEY.test(key) && isEditingText(target));
}

/** Leaving a field commits it. */
export function commitOpenField(): void {
  if (isTextField(document.activeElement)) document.activeElement.blur();
}

/** Runs each command on its keys. Of those that share a key, the first that is enabled runs. */
export function connectKeys(commands: Command[], isFlying: () => boolean): void {
  const bindings = commands
    .filter((command) => !command.role)
    .flatMap((command) => (command.keys ?? []).map((keys) => ({ command, press: parseKeybinding(keys)[0] })));

  const onKey = (event: KeyboardEvent) => {
    const chord = event.ctrlKey || event.metaKey;
    const pressed = inLatin(event);
    if (event.defaultPrevented || (!chord && isFlying()) || belongsToControl(event.target, pressed.key, chord)) return;
    const binding = bindings.find(({ command, press }) => matchKeyBindingPress(pressed, press) && isEnabled(command));
    if (!binding) return;
    event.preventDefault();
    if (event.repeat && !binding.command.repeats) return;
    commitOpenField();
    void runCommand(binding.command);
  };
  window.addEventListener('keydown', onKey);

  // The dock would close a panel on Delete after a click on its tab, where the designer means the selection.
  window.addEventListener(
    'keydown',
    (event) => {
      const onTab = event.target instanceof Element && event.target.matches('[role=tab]');
      if (!onTab || (event.key !== 'Delete' && event.key !== 'Backspace')) return;
      event.stopPropagation();
      onKey(event);
    },
    { capture: true },
  );

  // A press elsewhere may change the selection or begin a drag before the field would lose the focus by itself.
  window.addEventListener(
    'pointerdown',
    ({ target }) => {
      if (target instanceof Element && target !== document.activeElement && !target.closest('[role=dialog]'))
        commitOpenField();
    },
    { capture: true },
  );
}
