// Everything that the sandboxed page may ask of the main process, and be told by it.
import type { BakeOptions, BakeReport } from '../bake/options';
import type { Exported, ExportOptions, LastExport } from '../export/options';
import type { ImportReport } from '../import/street-map';
import type { MenuEntry } from './menu';

export type SceneOrigin =
  | { kind: 'empty' }
  | { kind: 'dialog' }
  /** Only a recent file, or one that the designer has dropped or opened from the desktop. */
  | { kind: 'file'; path: string }
  | { kind: 'sample'; name: string }
  | { kind: 'grid'; size: number }
  | { kind: 'town'; citizens: number }
  /** What `importMap` has just made. */
  | { kind: 'imported' }
  /** Unsaved work left by an editor that is no longer running. */
  | { kind: 'backup' };

export interface SceneName {
  path: string | undefined;
  title: string;
}

export interface OpenedScene extends SceneName {
  /** Counts the scenes opened, so that a late backup is not taken for the next scene's. */
  serial: number;
  /** A whole `Scene`, with its models' paths absolute. As text, a city reaches the page many times faster. */
  json: string;
  /** The scene has changes that no file holds. */
  recovered: boolean;
  isSample: boolean;
  /** It was imported or generated, and has never been saved. */
  isNew: boolean;
}

/** The open scene's file, against what the editor last read or wrote there. */
export type DiskState = 'same' | 'changed' | 'gone';

export interface ImportProgress {
  /** The map's file. */
  name: string;
  stage: string;
  /** From 0 to 1. */
  share: number;
}

export interface DesktopNotice {
  kind: 'info' | 'error';
  title: string;
  detail?: string;
}

export interface PrefabEntry {
  /** Its name in the library's folder. */
  file: string;
  name: string;
  /** Changes when the file does. */
  revision: string;
}

/** Those that make a file give its name. */
export interface PrefabRequests {
  listPrefabs(): PrefabEntry[];
  /** A scene, as JSON. */
  readPrefab(file: string): string;
  savePrefab(name: string, json: string): string;
  /** Copies a dropped file into the library. */
  importPrefab(path: string): string;
  renamePrefab(file: string, name: string): string;
  /** Asks first. */
  deletePrefab(file: string): void;
  /** In the system's file manager; with no file, the folder. */
  showPrefab(file: string | undefined): void;
}

/** Scenes go to main as JSON, which crosses far faster than objects do. `undefined` comes back from a cancelled dialog. */
export interface Requests extends PrefabRequests {
  start(): OpenedScene;
  open(origin: SceneOrigin): OpenedScene | undefined;
  save(json: string, chooseName: boolean): SceneName | undefined;
  checkFile(): DiskState;
  /** Reads the open scene's file again. */
  reload(): OpenedScene;
  exportScene(json: string, options: ExportOptions): Exported | undefined;
  /** As the open scene was last exported, with no question. */
  exportAgain(json: string): Exported | undefined;
  /** The same for what has just been saved, if the designer asked for that. */
  exportSaved(): Exported | undefined;
  lastExport(): LastExport | undefined;
  stopExportOnSave(): void;
  bakeScene(
    json: string,
    options: BakeOptions,
    variantId: string | undefined,
  ): { path: string; report: BakeReport } | undefined;
  cancelBake(): void;
  /** Asks, if one is running. */
  mayDropBake(): boolean;
  /** Asks which file, unless given a dropped one. The open scene stays as it is. */
  importMap(path: string | undefined): ImportReport | undefined;
  cancelImport(): void;
  /** Keeps unsaved work, or with `undefined` says that there is none. */
  backUp(serial: number, json: string | undefined): void;
  askAboutChanges(): 'save' | 'discard' | 'cancel';
  chooseModel(orImage: boolean): string | undefined;
  chooseHeightmap(): { name: string; bytes: Uint8Array } | undefined;
  /** Shows that the page has heard 'close-requested' and is asking the designer. */
  holdClose(): void;
  close(): void;
  setMenu(entries: MenuEntry[]): void;
  /** Starts the background process, sends its port, and answers with its exit code when it ends. */
  runJobProcess(): number;
}

export const REQUESTS = [
  'start',
  'open',
  'save',
  'checkFile',
  'reload',
  'exportScene',
  'exportAgain',
  'exportSaved',
  'lastExport',
  'stopExportOnSave',
  'bakeScene',
  'cancelBake',
  'mayDropBake',
  'importMap',
  'cancelImport',
  'backUp',
  'askAboutChanges',
  'chooseModel',
  'chooseHeightmap',
  'holdClose',
  'close',
  'setMenu',
  'listPrefabs',
  'readPrefab',
  'savePrefab',
  'importPrefab',
  'renamePrefab',
  'deletePrefab',
  'showPrefab',
  'runJobProcess',
] as const satisfies (keyof Requests)[];

export const PORT_NAMES = ['simulation-port', 'jobs-port'] as const;
export type PortName = (typeof PORT_NAMES)[number];

export type Reply = { value: unknown } | { error: string };

export type DesktopEvent =
  | { type: 'command'; id: string }
  | { type: 'open-requested'; origin: SceneOrigin }
  | { type: 'close-requested' }
  /** A model of the open scene, or a file that it names, has been written, replaced or removed. */
  | { type: 'model-changed'; file: string }
  /** The same for the scene's own file, be it by the editor's own save. */
  | { type: 'file-touched' }
  | { type: 'bake-progress'; share: number }
  | { type: 'import-progress'; progress: ImportProgress }
  | ({ type: 'notice' } & DesktopNotice);

/** `window.desktop`. */
export type Desktop = {
  [Name in keyof Requests]: (...args: Parameters<Requests[Name]>) => Promise<ReturnType<Requests[Name]>>;
} & {
  /** Takes a dropped DOM File, which a page cannot forge, and gives its path, which may then be opened. */
  acceptDrop(file: object): Promise<string>;
  /** Lists the open scene's models. It blocks, so that main knows them before any is fetched. */
  nameModels(files: string[]): void;
  onEvent(listener: (event: DesktopEvent) => void): void;
};
