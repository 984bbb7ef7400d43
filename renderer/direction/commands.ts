import { Box, Clapperboard, Star, TrafficCone, User, Zap, type LucideIcon } from 'lucide-react';
import { isFull } from '../../app/edits/add-record';
import { addCue } from '../../app/edits/cues';
import { displayName } from '../../app/scene/lookup';
import type { Cue } from '../../app/scene/types';
import type { Command } from '../commands/command';
import { currentScene } from '../document/document';
import { select } from '../document/selection';
import { addBookmarkCommand } from '../eye/commands';
import { fireCue } from '../simulation/client';
import { commit } from '../tools/commit';
import { selection } from '../tools/selected';
import { setTool, useTool, type ToolId } from '../tools/tool-state';

export interface DirectingCommand extends Command {
  /** What it is for, shown under its title in the toolbar's Direct menu. */
  purpose: string;
}

const MENU = { name: 'Create', group: 'directing' } as const;

const toolCommand = (
  tool: ToolId,
  title: string,
  key: string,
  icon: LucideIcon,
  purpose: string,
): DirectingCommand => ({
  id: `tool.${tool}`,
  title,
  purpose,
  keys: [key],
  icon,
  menu: MENU,
  checked: () => useTool.getState().active === tool,
  run: () => setTool(tool),
});

export const fireCommand = (cue: Cue): Command => ({
  id: `cue.fire/${cue.id}`,
  title: `Fire ${displayName(cue)}`,
  icon: Zap,
  run: () => fireCue(cue.id),
});

export const addCueCommand: DirectingCommand = {
  id: 'cue.add',
  title: 'Cue',
  purpose: 'Make something happen at a time, on entry or by name',
  keys: ['Shift+KeyC'],
  icon: Clapperboard,
  menu: MENU,
  enabled: () => !isFull(currentScene(), 'cues'),
  run() {
    const { scene, id } = addCue(currentScene(), selection());
    if (commit('Add Cue', scene)) select([{ kind: 'cues', id }]);
  },
};

/** The toolbar's Direct menu, and a group of the Create menu. */
export const directingCommands: DirectingCommand[] = [
  toolCommand('volume', 'Trigger Volume', 'Shift+KeyT', Box, 'Drag out a box that fires a cue when entered'),
  toolCommand('closure', 'Lane Closure', 'Shift+KeyL', TrafficCone, 'Drag along a lane to cone it off'),
  toolCommand('hero', 'Hero', 'Shift+KeyR', Star, 'Click out the route of one particular vehicle'),
  addCueCommand,
  toolCommand('player', 'Player', 'KeyY', User, 'Place a marker that traffic brakes for'),
  { ...addBookmarkCommand, menu: MENU, purpose: 'Save this view' },
];
