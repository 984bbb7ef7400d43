import {
  BusFront,
  CarFront,
  Footprints,
  Grid2x2Plus,
  Hand,
  Move,
  PenTool,
  Road,
  RotateCw,
  Scaling,
  Shuffle,
  type LucideIcon,
} from 'lucide-react';
import type { Command } from '../commands/command';
import { Roundabout, TrafficLight } from './icons';
import { placeToolCommand } from './place/commands';
import { railwayToolCommand } from './rail/commands';
import { terrainToolCommand } from './terrain/commands';
import { setTool, useTool, type ToolId } from './tool-state';

export { pathCommands } from './path-commands';
export { roadCommands, roadModeCommand } from './road-commands';

function toolCommand(tool: ToolId, title: string, key: string, icon: LucideIcon, menu: Command['menu']): Command {
  return {
    id: `tool.${tool}`,
    title,
    keys: [key],
    icon,
    menu,
    checked: () => useTool.getState().active === tool,
    run: () => setTool(tool),
  };
}

const EDIT_MENU = { name: 'Edit', group: 'tools' } as const;
const CREATE_MENU = { name: 'Create', group: 'tools' } as const;

export const transformToolCommands: Command[] = [
  toolCommand('view', 'View Tool', 'KeyQ', Hand, EDIT_MENU),
  toolCommand('move', 'Move Tool', 'KeyW', Move, EDIT_MENU),
  toolCommand('rotate', 'Rotate Tool', 'KeyE', RotateCw, EDIT_MENU),
  toolCommand('scale', 'Scale Tool', 'KeyR', Scaling, EDIT_MENU),
];

export const lanesToolCommand = toolCommand('lanes', 'Lanes', 'KeyJ', Shuffle, { name: 'Road', group: 'tools' });

export const createToolCommands: Command[] = [
  toolCommand('road', 'Road', 'KeyT', Road, CREATE_MENU),
  toolCommand('roundabout', 'Roundabout', 'KeyO', Roundabout, CREATE_MENU),
  railwayToolCommand,
  toolCommand('path', 'Path', 'KeyP', PenTool, CREATE_MENU),
  placeToolCommand,
  toolCommand('footpath', 'Footpath', 'Shift+KeyP', Footprints, CREATE_MENU),
  toolCommand('spawner', 'Spawner', 'KeyV', CarFront, CREATE_MENU),
  toolCommand('crossing', 'Crossing', 'KeyC', TrafficLight, CREATE_MENU),
  toolCommand('complete-crossing', 'Complete Crossing', 'KeyX', Grid2x2Plus, CREATE_MENU),
  toolCommand('line', 'Line', 'KeyB', BusFront, CREATE_MENU),
  lanesToolCommand,
  terrainToolCommand,
];
