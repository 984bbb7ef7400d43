import { layoutCommands } from '../layout/commands';
import type { Command } from './command';

/** Every command, in the order that menus list them. */
export const commands: Command[] = [...layoutCommands];
