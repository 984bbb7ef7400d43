// Which file the open scene belongs to, and whether it differs from it.
import isEqual from 'fast-deep-equal';
import { create } from 'zustand';
import type { SceneName } from '../../app/desktop/bridge';
import { SCENE_FORMAT, SCENE_VERSION } from '../../app/scene/schema';
import { SCENE_LISTS, type Scene } from '../../app/scene/types';
import { baseOf } from '../../app/variants/views';
import { currentScene, useDocument } from '../document/document';

interface FileState extends SceneName {
  dirty: boolean;
  /** The scene as its file holds it. Recovered work and a new import have none. */
  saved: Scene | undefined;
  /** Another program has since changed or deleted the file, so only the editor holds `saved`. */
  isOutdated: boolean;
  /** Main's number for the open scene; none until the first has arrived. */
  serial: number | undefined;
}

export const useFile = create<FileState>(() => ({
  path: undefined,
  title: 'Untitled',
  dirty: false,
  saved: currentScene(),
  isOutdated: false,
  serial: undefined,
}));

/** Scenes share their unchanged records, so the comparison reads only what was edited. */
export const isEdited = ({ saved } = useFile.getState()): boolean =>
  !isEqual(baseOf(currentScene()), saved && baseOf(saved));

export function updateFile(change: Partial<FileState> = {}): void {
  const next = { ...useFile.getState(), ...change };
  next.dirty = next.isOutdated || isEdited(next);
  if (Object.keys(change).length > 0 || next.dirty !== useFile.getState().dirty) useFile.setState(next);
}

const texts = new WeakMap<object, string>();

/** Only the latest of each kind, since the undo history keeps every earlier list alive. */
const listTexts = new Map<string, { list: object[]; text: string }>();

const textOf = (record: object): string => texts.get(record) ?? texts.set(record, JSON.stringify(record)).get(record)!;

function listText(kind: string, list: object[]): string {
  if (listTexts.get(kind)?.list !== list) listTexts.set(kind, { list, text: `[${list.map(textOf).join()}]` });
  return `"${kind}":${listTexts.get(kind)!.text}`;
}

const SPELT_AT_ONCE = 1500;

/** Spells out a city a few records or one list at a time, so that `sceneJson` then has only to join the lists. */
export async function spellAhead(view: Scene): Promise<void> {
  const scene = baseOf(view);
  let spelt = 0;
  for (const list of SCENE_LISTS) {
    if (listTexts.get(list)?.list === scene[list]) continue;
    for (const record of scene[list]) {
      if (texts.has(record)) continue;
      texts.set(record, JSON.stringify(record));
      if (++spelt % SPELT_AT_ONCE === 0) await scheduler.yield();
    }
    listText(list, scene[list]);
    if (scene[list].length > SPELT_AT_ONCE) await scheduler.yield();
  }
}

/** A city or a large terrain is too much to spell out again for each backup, so only what has changed is. */
export function sceneJson(view: Scene): string {
  const scene = baseOf(view);
  const { settings, terrain } = scene;
  const head = JSON.stringify({ format: SCENE_FORMAT, version: SCENE_VERSION, settings }).slice(0, -1);
  const lists = SCENE_LISTS.map((list) => listText(list, scene[list]));
  const ground = terrain ? [`"terrain":{"cellSize":${terrain.cellSize},${listText('tiles', terrain.tiles)}}`] : [];
  return `${[head, ...lists, ...ground].join()}}`;
}

useDocument.subscribe(({ scene }, before) => scene !== before.scene && updateFile());
