import { FolderOpen, PackagePlus, Pencil, RotateCcw, RotateCw, Trash2 } from 'lucide-react';
import { Ray, Vector3 } from 'three';
import type { Surface } from '../../app/edits/drape';
import { prefabOf, terrainOf } from '../../app/prefabs/prefab';
import { findById } from '../../app/scene/lookup';
import { SCENE_FORMAT, SCENE_VERSION } from '../../app/scene/schema';
import type { Scene } from '../../app/scene/types';
import type { Command } from '../commands/command';
import { desktop } from '../desktop/desktop';
import { currentScene } from '../document/document';
import { usePreferences } from '../preferences/preferences';
import { selection } from '../tools/selected';
import { useTool } from '../tools/tool-state';
import { raycastBackdrops } from '../viewport/backdrop/surface';
import { refreshLibrary, useLibrary, welcome, type Prefab } from './library';
import { turnStamp } from './stamp-state';

const menu = { name: 'Create', group: 'prefabs' } as const;

/** The designer's level where a point stands on or over it, and else the terrain. */
const surfaceOf =
  (scene: Scene): Surface =>
  (point) => {
    const ground = terrainOf(scene)(point);
    const level = raycastBackdrops(new Ray(new Vector3(point.x, point.y + 1, point.z), new Vector3(0, -1, 0)))?.point;
    return level && (ground.y === 0 || level.y > ground.y) ? level : ground;
  };

/** After what was selected, if that is one thing with a name, or else after its first named junction. */
function suggestedName({ nodes, crossings, roads, paths }: Scene): string {
  const [{ kind, id }, ...others] = selection();
  const only =
    others.length === 0 && kind !== 'waypoints' && findById<{ id: string; name?: string }>(currentScene()[kind], id);
  return (
    [only || {}, ...nodes, ...crossings, ...roads, ...paths].map(({ name }: { name?: string }) => name).find(Boolean) ??
    'Prefab'
  );
}

export const savePrefabCommand: Command = {
  id: 'prefab.save',
  title: 'Save as Prefab',
  icon: PackagePlus,
  menu,
  enabled: () => selection().some(({ kind }) => kind !== 'vehicleTypes' && kind !== 'roadTypes'),
  async run() {
    const prefab = prefabOf(currentScene(), selection(), surfaceOf(currentScene()));
    const json = JSON.stringify({ format: SCENE_FORMAT, version: SCENE_VERSION, ...prefab });
    await welcome(await desktop.savePrefab(suggestedName(prefab), json));
  },
};

export const openFolderCommand: Command = {
  id: 'prefab.folder',
  title: 'Open Prefab Folder',
  icon: FolderOpen,
  menu,
  run: () => desktop.showPrefab(undefined),
};

const turnCommand = (side: 1 | -1, way: string, key: string, icon: Command['icon']): Command => ({
  id: `prefab.turn${way}`,
  title: `Turn Prefab ${way}`,
  keys: [key],
  repeats: true,
  icon,
  menu,
  enabled: () => useTool.getState().active === 'stamp',
  run: () => turnStamp(side * (usePreferences.getState().snapRotate || 1)),
});

export const turnCommands = [
  turnCommand(1, 'Left', 'KeyZ', RotateCcw),
  turnCommand(-1, 'Right', 'Shift+KeyZ', RotateCw),
];

export const prefabCommands: Command[] = [savePrefabCommand, ...turnCommands, openFolderCommand];

/** What can be done with one prefab of the library. */
export const commandsFor = ({ file }: Prefab): Command[] => [
  { id: 'prefab.rename', title: 'Rename', icon: Pencil, run: () => useLibrary.setState({ renaming: file }) },
  { id: 'prefab.show', title: 'Show in Folder', icon: FolderOpen, run: () => desktop.showPrefab(file) },
  {
    id: 'prefab.delete',
    title: 'Delete…',
    icon: Trash2,
    run: () => desktop.deletePrefab(file).finally(refreshLibrary),
  },
];
