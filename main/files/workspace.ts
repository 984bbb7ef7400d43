// Main's record of the open scene: where it lives, and its unsaved changes. The page never names a path to write to.
import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { app, type BrowserWindow } from 'electron';
import type { DiskState, OpenedScene, SceneName, SceneOrigin } from '../../app/desktop/bridge';
import { generateGrid } from '../../app/generate/grid';
import { generateTown } from '../../app/generate/town';
import { createScene } from '../../app/scene/complete';
import { parseScene } from '../../app/scene/read';
import type { Scene } from '../../app/scene/types';
import { forgetScene, readSettings, remember, rememberScene } from '../settings/settings';
import { Backups } from './backups';
import { askAboutConflict, chooseToOpen, chooseToWrite, SCENE_FILTER } from './dialogs';
import { removeLeftDrafts } from './drafts';
import { ExportMemory } from './export-memory';
import { Importer } from './importer';
import { SCENE_SUFFIX } from './is-scene-file';
import { readSample, sampleTitle, withSampleModelsCopied, withSampleModelsFound } from './samples';
import {
  compareWithDisk,
  readSceneFile,
  stateIfSaved,
  titleOf,
  writeSceneFile,
  type SceneFileState,
} from './scene-file';

interface Document {
  title: string;
  /** As it was opened or last saved. */
  scene: Scene;
  file?: SceneFileState;
  /** The scene with its unsaved changes, if it has any. */
  json?: string;
  /** What the page sent to be saved. A backup of the same may still be on its way. */
  savedJson?: string;
  isSample?: boolean;
  isNew?: boolean;
}

export class Workspace {
  readonly backups = new Backups(join(app.getPath('userData'), 'backups'));
  readonly importer = new Importer();
  exportMemory = new ExportMemory();
  private document: Document = { title: 'Untitled', scene: createScene() };
  private serial = 0;
  private readonly offered = new Set<string>();

  constructor(
    private readonly window: BrowserWindow,
    private readonly onFilesChanged: () => void,
  ) {}

  get name(): SceneName {
    return { title: this.document.title, path: this.document.file?.path };
  }

  get savedScene(): Scene {
    return this.document.scene;
  }

  /** Where a dialog starts. */
  get folder(): string {
    const near = this.name.path ?? readSettings().recent.at(0);
    return near ? dirname(near) : app.getPath('documents');
  }

  /** All that a page needs to show the open scene, be it the first page or one that replaces a crashed one. */
  get opened(): OpenedScene {
    const { scene, json, isSample = false, isNew = false } = this.document;
    const latest = json ? withSampleModelsFound(parseScene(json)) : scene;
    return { ...this.name, serial: this.serial, json: JSON.stringify(latest), recovered: !!json, isSample, isNew };
  }

  /** Lets the page open a file that the designer has picked outside it. */
  offer(path: string): void {
    this.offered.add(path);
  }

  /** Gives false if the designer cancels. A failure leaves the open scene and its backup as they were. */
  async open(origin: SceneOrigin): Promise<boolean> {
    try {
      if (origin.kind === 'empty') await this.replace({ title: 'Untitled', scene: createScene() });
      else if (origin.kind === 'backup') await this.recover(this.backups.abandoned().at(0));
      else if (origin.kind === 'imported') await this.replace({ ...this.importer.take(), isNew: true });
      else if (origin.kind === 'grid')
        await this.replace({ title: 'Grid', scene: generateGrid(origin.size), isNew: true });
      else if (origin.kind === 'town')
        await this.replace({ title: 'Town', scene: generateTown(origin.citizens), isNew: true });
      else if (origin.kind === 'sample') {
        await this.replace({ title: sampleTitle(origin.name), scene: await readSample(origin.name), isSample: true });
        remember({ lastScene: origin });
      } else {
        const choice = { title: 'Open Scene', defaultPath: this.folder, filter: SCENE_FILTER };
        const path = origin.kind === 'file' ? this.vouchFor(origin.path) : await chooseToOpen(this.window, choice);
        if (!path) return false;
        await this.openFile(path);
      }
      return true;
    } finally {
      this.onFilesChanged();
    }
  }

  /** Gives false if the designer cancels. */
  async save(json: string, chooseName: boolean): Promise<boolean> {
    // Read back first, so that a good file is never replaced by one that would not open.
    const scene = parseScene(json);
    // If the editor is killed just after the write, an older backup must not come back over the newer file.
    if (this.document.json && this.document.json !== json) await this.keepUnsaved(json).catch(() => undefined);
    const path = await this.pathToSave(chooseName);
    if (!path) return false;
    const file = await writeSceneFile(path, await withSampleModelsCopied(scene, path));
    const editedMeanwhile = this.document.json === json ? undefined : this.document.json;
    this.document = { title: titleOf(path), scene, file, savedJson: json };
    this.exportMemory = this.exportMemory.savedAs(path);
    rememberScene(path);
    this.onFilesChanged();
    await this.keepUnsaved(editedMeanwhile).catch(() => undefined);
    return true;
  }

  async checkFile(): Promise<DiskState> {
    const state = this.document.file ? await compareWithDisk(this.document.file) : 'same';
    // No file holds what was saved any more, so it needs a backup like any other work.
    if (state !== 'same') this.document.savedJson = undefined;
    return state;
  }

  async reload(): Promise<void> {
    const { title, file } = this.document;
    if (file) await this.replace({ title, ...(await readSceneFile(file.path)) });
  }

  async backUp(serial: number, json: string | undefined): Promise<void> {
    if (serial === this.serial) await this.keepUnsaved(json === this.document.savedJson ? undefined : json);
  }

  /** Starts afresh, leaving any unsaved work to be recovered later. */
  async setAside(): Promise<void> {
    await this.backups.abandon();
    await this.open({ kind: 'empty' });
  }

  vouchFor(path: string): string {
    if (this.offered.has(path) || readSettings().recent.includes(path)) return path;
    throw new Error(`${path} has not been chosen in the editor.`);
  }

  private async openFile(path: string): Promise<void> {
    const backup = this.backups.abandoned().find((file) => this.backups.scenePathOf(file) === path);
    if (backup) return this.recover(backup);
    if (!existsSync(path)) forgetScene(path);
    await this.replace({ title: titleOf(path), ...(await readSceneFile(path)) });
  }

  private async recover(backup: string | undefined): Promise<void> {
    if (!backup) throw new Error('There is no unsaved work to recover.');
    const work = await this.backups.claim(backup);
    // The editor may have been killed between saving this work and removing its backup.
    const file = work.file && stateIfSaved(work.file.path, work.scene);
    await this.replace(file && (await compareWithDisk(file)) === 'same' ? { ...work, file, json: undefined } : work);
  }

  private async replace(document: Document): Promise<void> {
    this.document = document;
    this.exportMemory = new ExportMemory(document.file?.path);
    this.serial++;
    if (document.file) {
      rememberScene(document.file.path);
      await removeLeftDrafts(dirname(document.file.path));
    }
    // The scene is open whether or not this succeeds, and the page's next backup reports a failure.
    await this.keepUnsaved(document.json).catch(() => undefined);
  }

  private keepUnsaved(json: string | undefined): Promise<void> {
    const { title, file } = this.document;
    this.document.json = json;
    this.window.setDocumentEdited(json !== undefined);
    this.window.setRepresentedFilename(file?.path ?? '');
    return this.backups.keep(json === undefined ? undefined : { title, file, json });
  }

  private async pathToSave(chooseName: boolean): Promise<string | undefined> {
    const { title, file } = this.document;
    if (file && !chooseName) {
      const isChanged = (await compareWithDisk(file)) === 'changed';
      const answer = isChanged ? await askAboutConflict(this.window, file.path) : 'overwrite';
      if (answer !== 'saveAs') return answer === 'overwrite' ? file.path : undefined;
    }
    const defaultPath = join(this.folder, title + SCENE_SUFFIX);
    return chooseToWrite(this.window, { title: 'Save Scene', defaultPath, filter: SCENE_FILTER }, SCENE_SUFFIX);
  }
}
