// Which file the open scene belongs to, and whether it differs from it.
import isEqual from 'fast-deep-equal';
import { create } from 'zustand';
import type { SceneName } from '../../app/desktop/bridge';
import { SCENE_FORMAT, SCENE_VERSION } from '../../app/scene/schema';
import type { Scene, TerrainTile } from '../../app/scene/types';
import { currentScene, useDocument } from '../document/document';

interface FileState extends SceneName {
  dirty: boolean;
  /** The scene as its file holds it. Recovered work and a new import have none. */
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

const tileTexts = new WeakMap<TerrainTile, string>();

/** A large terrain is millions of numbers, too many to spell out again for each backup. */
export function sceneJson({ terrain, ...scene }: Scene): string {
  const json = JSON.stringify({ format: SCENE_FORMAT, version: SCENE_VERSION, ...scene });
  if (!terrain) return json;
  const tiles = terrain.tiles.map((tile) => tileTexts.get(tile) ?? tileTexts.set(tile, JSON.stringify(tile)).get(tile));
  return `${json.slice(0, -1)},"terrain":{"cellSize":${terrain.cellSize},"tiles":[${tiles.join()}]}}`;
}

useDocument.subscribe(({ scene }, before) => scene !== before.scene && updateFile());
