import { ImageUp, Mountain, Trash2 } from 'lucide-react';
import { withTerrain } from '../../../app/edits/terrain-follow';
import type { Command } from '../../commands/command';
import { currentScene } from '../../document/document';
import { select } from '../../document/selection';
import { commit } from '../commit';
import { setTool, useTool } from '../tool-state';
import { resizeBrush } from './brush-state';
import { chooseHeightmap } from './heightmap-file';

const isActive = () => useTool.getState().active === 'terrain';

export const terrainToolCommand: Command = {
  id: 'tool.terrain',
  title: 'Terrain',
  keys: ['KeyG'],
  icon: Mountain,
  menu: { name: 'Create', group: 'tools' },
  checked: isActive,
  run() {
    // With nothing selected, the Inspector shows the terrain.
    select([]);
    setTool('terrain');
  },
};

export const importHeightmapCommand: Command = {
  id: 'terrain.import',
  title: 'Terrain from Heightmap…',
  icon: ImageUp,
  menu: { name: 'Create', group: 'terrain' },
  run: chooseHeightmap,
};

export const removeTerrainCommand: Command = {
  id: 'terrain.remove',
  title: 'Remove Terrain',
  icon: Trash2,
  enabled: () => currentScene().terrain !== undefined,
  run: () => void commit('Remove Terrain', withTerrain(currentScene(), undefined)),
};

function sizeCommand(word: string, key: string, steps: number): Command {
  return {
    id: `terrain.${word.toLowerCase()}-brush`,
    title: `${word} Terrain Brush`,
    keys: [key],
    repeats: true,
    enabled: isActive,
    run: () => resizeBrush(steps),
  };
}

export const terrainCommands: Command[] = [
  importHeightmapCommand,
  removeTerrainCommand,
  sizeCommand('Smaller', 'BracketLeft', -1),
  sizeCommand('Larger', 'BracketRight', 1),
];
