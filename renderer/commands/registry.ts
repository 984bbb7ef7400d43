import { fileCommands } from '../files/commands';
import { layoutCommands } from '../layout/commands';
import { createToolCommands, pathCommands, transformToolCommands } from '../tools/commands';
import { viewCommands } from '../viewport/commands';
import type { Command } from './command';

/** Every command, in the order that menus list them. */
export const commands: Command[] = [
  ...fileCommands,
  ...transformToolCommands,
  ...createToolCommands,
  ...pathCommands,
  ...viewCommands,
  ...layoutCommands,
];
