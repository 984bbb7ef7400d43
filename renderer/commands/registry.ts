import { addRoutePointsCommand } from '../cast/commands';
import { compareCommands } from '../compare/commands';
import { directingCommands } from '../direction/commands';
import { eyeCommands } from '../eye/commands';
import { fileCommands } from '../files/commands';
import { waveCommands } from '../green-wave/commands';
import { tuneRoutingCommand, tuneTownCommand } from '../inspector/settings-tab';
import { layoutCommands } from '../layout/commands';
import { optimiseAllCommand, optimiseSelectedCommand } from '../optimise/commands';
import { folderCommands } from '../order/commands';
import { helpCommands } from '../palette/commands';
import { prefabCommands } from '../prefabs/commands';
import { problemMarkersCommand } from '../problems/commands';
import { timelineCommands } from '../timeline/commands';
import {
  createToolCommands,
  pathCommands,
  roadCommands,
  roadModeCommand,
  transformToolCommands,
} from '../tools/commands';
import { guessUsesCommand } from '../tools/place/commands';
import { railCommands } from '../tools/rail/commands';
import { terrainCommands } from '../tools/terrain/commands';
import { variantCommands } from '../variants/commands';
import { viewCommands } from '../viewport/commands';
import { overlayCommands } from '../viewport/overlays/commands';
import { dropCommand } from '../viewport/backdrop/commands';
import { sliceCommand } from '../viewport/slice/commands';
import { whyCommand } from '../why/commands';
import { worstJamCommand } from '../why/jams';
import { assetCommands } from './asset-commands';
import { clipboardCommands } from './clipboard';
import type { Command } from './command';
import { objectCommands, redoCommand, selectionCommands, undoCommand } from './edit-commands';
import { playCommands } from './play-commands';

/** Every command, in the order that menus list them. */
export const commands: Command[] = [
  ...fileCommands,
  undoCommand,
  redoCommand,
  ...clipboardCommands,
  ...objectCommands,
  ...folderCommands,
  dropCommand,
  ...selectionCommands,
  ...transformToolCommands,
  ...createToolCommands,
  ...directingCommands,
  addRoutePointsCommand,
  ...assetCommands,
  ...terrainCommands,
  guessUsesCommand,
  ...prefabCommands,
  ...pathCommands,
  ...roadCommands,
  roadModeCommand,
  ...railCommands,
  ...playCommands,
  ...variantCommands,
  ...timelineCommands,
  ...compareCommands,
  tuneRoutingCommand,
  tuneTownCommand,
  optimiseAllCommand,
  optimiseSelectedCommand,
  ...waveCommands,
  ...viewCommands,
  ...eyeCommands,
  sliceCommand,
  worstJamCommand,
  whyCommand,
  ...overlayCommands,
  problemMarkersCommand,
  ...layoutCommands,
  ...helpCommands,
];
