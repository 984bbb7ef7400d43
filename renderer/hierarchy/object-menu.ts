import { assetCommands } from '../commands/asset-commands';
import { clipboardCommands } from '../commands/clipboard';
import type { Command } from '../commands/command';
import { objectCommands } from '../commands/edit-commands';
import { isEnabled } from '../commands/run';
import { useSelection } from '../document/selection';
import { selectedEyeCommands } from '../eye/commands';
import { folderCommands, groupCommand, moveCommands } from '../order/commands';
import { savePrefabCommand } from '../prefabs/commands';
import { createToolCommands, pathCommands } from '../tools/commands';
import { roadCommands } from '../tools/road-commands';
import { dropCommand } from '../viewport/backdrop/commands';
import { viewCommands } from '../viewport/commands';

/** The context menu for what is selected or, with nothing selected, for making something. */
export function objectMenu(): Command[][] {
  const { objects } = useSelection.getState();
  if (objects.length === 0)
    return [createToolCommands, [...assetCommands, groupCommand], clipboardCommands.filter(isEnabled)];
  const inWorld = objects.some(({ kind }) => kind !== 'vehicleTypes' && kind !== 'roadTypes' && kind !== 'variants');
  return [
    viewCommands.filter(({ id }) => inWorld && id === 'view.frame'),
    selectedEyeCommands(),
    clipboardCommands,
    [savePrefabCommand, dropCommand].filter(isEnabled),
    pathCommands.filter(isEnabled),
    roadCommands.filter(isEnabled),
    inWorld ? [...folderCommands.filter(isEnabled), ...moveCommands()] : [],
    objectCommands.filter(isEnabled),
  ];
}
