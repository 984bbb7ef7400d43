// Which file the open scene belongs to, and whether it differs from it.
import isEqual from 'fast-deep-equal';
import { create } from 'zustand';
import type { SceneName } from '../../app/desktop/bridge';
import { SCENE_FORMAT, SCENE_VERSION } from '../../app/scene/schema';
import type { Scene } from '../../app/scene/types';
import { currentScene, useDocument } from '../document/document';

interface FileState extends SceneName {
  dirty: boolean;
  /** The scene as its file holds it. Recovered work has none. */
  saved: Scene | undefined;
  /** Main's number for the open scene; none until the first has arrived. */
  serial: number | undefined;
}

export const useFile = create<FileState>(() => ({
  path: undefined,
  title: 'Untitled',
  dirty: false,
  saved: currentScene(),
  serial: undefined,
}));

/** Scenes share their unchanged records, so the comparison reads only what was edited. */
export function updateFile(change: Partial<FileState> = {}): void {
  const next = { ...useFile.getState(), ...change };
  next.dirty = !isEqual(currentScene(), next.saved);
  if (Object.keys(change).length > 0 || next.dirty !== useFile.getState().dirty) useFile.setState(next);
}

export const sceneJson = (scene: Scene): string =>
  JSON.stringify({ format: SCENE_FORMAT, version: SCENE_VERSION, ...scene });

useDocument.subscribe(({ scene }, before) => scene !== before.scene && updateFile());
