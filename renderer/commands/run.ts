import { notify } from '../notices/notices';
import { messageOf } from '../ui/format';
import type { Command } from './command';

export const titleOf = (command: Command): string => command.currentTitle?.() ?? command.title;
export const isEnabled = (command: Command): boolean => command.enabled?.() ?? true;

/** Runs a command if it can run now, and turns its failure into a notice. */
export async function runCommand(command: Command): Promise<void> {
  if (!isEnabled(command) || (document.body.inert && command.menu?.name !== 'File')) return;
  try {
    await command.run();
  } catch (error) {
    notify('error', `${command.title.replace('…', '')} failed`, messageOf(error));
  }
}
