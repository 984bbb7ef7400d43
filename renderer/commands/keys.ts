import { matchKeyBindingPress, parseKeybinding } from 'tinykeys';
import type { Command } from './command';
import { isEnabled, runCommand } from './run';

/** With Ctrl or Cmd held, these still edit the text of a field. */
const TEXT_EDITING_KEY = /^([acvxyz]|Backspace|Delete|Home|End|Arrow\w+)$/i;

export function isTextField(target: EventTarget | null): target is HTMLElement {
  return target instanceof HTMLElement && target.matches('textarea, input:not([type=checkbox], [type=range])');
}

/** Runs each command on its keys. Of those that share a key, the first that is enabled runs. */
export function connectKeys(commands: Command[], isFlying: () => boolean): void {
  const bindings = commands
    .filter((command) => !command.role)
    .flatMap((command) => (command.keys ?? []).map((keys) => ({ command, press: parseKeybinding(keys)[0] })));

  window.addEventListener('keydown', (event) => {
    const { target } = event;
    const chord = event.ctrlKey || event.metaKey;
    if (event.defaultPrevented || (!chord && isFlying())) return;
    if (target instanceof Element && target.closest('[role=dialog], [role=menu]')) return;
    if (isTextField(target) && (!chord || TEXT_EDITING_KEY.test(event.key))) return;
    const binding = bindings.find(({ command, press }) => matchKeyBindingPress(event, press) && isEnabled(command));
    if (!binding) return;
    event.preventDefault();
    if (event.repeat && !binding.command.repeats) return;
    // Leaving a field commits it, so Save and Play take in what has just been typed.
    if (isTextField(target)) target.blur();
    void runCommand(binding.command);
  });
}
