// The page's view of the prefab folder. A file is read again only when it has changed.
import { create } from 'zustand';
import type { PrefabEntry } from '../../app/desktop/bridge';
import type { Scene } from '../../app/scene/types';
import { desktop } from '../desktop/desktop';
import { showPanel } from '../layout/dock';
import { setTool, useTool } from '../tools/tool-state';
import { useStamp } from './stamp-state';

/** It has a scene, or else a fault that says why not. */
export interface Prefab extends PrefabEntry {
  scene?: Scene;
  fault?: string;
}

interface LibraryState {
  /** Undefined until the folder has been read. */
  prefabs: Prefab[] | undefined;
  /** The file whose name is being typed. */
  renaming: string | undefined;
}

export const useLibrary = create<LibraryState>(() => ({ prefabs: undefined, renaming: undefined }));

let latest: Promise<void> = Promise.resolve();

/** One at a time, so that an older list never replaces a newer. */
export const refreshLibrary = (): Promise<void> => (latest = latest.then(readFolder, readFolder));

async function readFolder(): Promise<void> {
  const known = new Map(useLibrary.getState().prefabs?.map((prefab) => [prefab.file, prefab]));
  const prefabs: Prefab[] = [];
  for (const entry of await desktop.listPrefabs()) {
    const before = known.get(entry.file);
    prefabs.push(before?.revision === entry.revision ? before : await read(entry));
  }
  useLibrary.setState({ prefabs });

  const { held } = useStamp.getState();
  const scene = prefabs.find(({ file }) => file === held?.file)?.scene;
  if (!held || scene === held.scene) return;
  useStamp.setState({ held: scene && { ...held, scene } });
  if (!scene && useTool.getState().active === 'stamp') setTool('move');
}

async function read(entry: PrefabEntry): Promise<Prefab> {
  try {
    return { ...entry, scene: JSON.parse(await desktop.readPrefab(entry.file)) as Scene };
  } catch (error) {
    return { ...entry, fault: (error as Error).message };
  }
}

/** Shows a new prefab, ready to be named. */
export async function welcome(file: string): Promise<void> {
  await refreshLibrary();
  showPanel('prefabs');
  useLibrary.setState({ renaming: file });
}
