import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Reply } from '../../app/desktop/bridge';
import type { ExportOptions, LastExport } from '../../app/export/options';
import { displayName, findById } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import { withRelativeModels } from '../models/model-paths';
import { forkEntry } from '../processes/fork';
import { readSettings, remember } from '../settings/settings';
import { chooseToWrite, EXPORT_FILTER } from './dialogs';
import { isSceneFile } from './is-scene-file';
import { withSampleModelsCopied } from './samples';
import type { Workspace } from './workspace';

/** Each of its exports gives the path written, or `undefined` if there was nothing to do. */
export class Exporter {
  private queue: Promise<unknown> = Promise.resolve();
  private readonly newest = new Map<string, LastExport>();

  constructor(
    private readonly window: BrowserWindow,
    private readonly workspace: Workspace,
  ) {}

  /** Asks where. */
  async exportAs(scene: Scene, options: ExportOptions): Promise<string | undefined> {
    const memory = this.workspace.exportMemory;
    const suffix = `.${options.target}.json`;
    const last = memory.last;
    const isAsBefore = last?.target === options.target && last.variantId === options.variantId;
    const defaultPath = isAsBefore ? last.path : this.pathFor(scene, options) + suffix;
    const path = await chooseToWrite(this.window, { title: 'Export', defaultPath, filter: EXPORT_FILTER }, suffix);
    if (!path) return undefined;
    await this.inTurn(scene, { ...options, path });
    memory.keep({ ...options, path });
    remember({ exportFolder: dirname(path) });
    return path;
  }

  async exportAgain(scene: Scene): Promise<string | undefined> {
    const { last } = this.workspace.exportMemory;
    return last && this.inTurn(scene, last);
  }

  async exportSaved(): Promise<string | undefined> {
    return this.workspace.exportMemory.last?.onSave ? this.exportAgain(this.workspace.savedScene) : undefined;
  }

  private pathFor(scene: Scene, { variantId }: ExportOptions): string {
    const { name, folder, exportMemory } = this.workspace;
    const variant = scene.variants.find(({ id }) => id === variantId);
    const title = name.title + (variant ? `-${displayName(variant).replace(/[^\p{L}\p{N}]+/gu, '-')}` : '');
    const { last } = exportMemory;
    return join(last ? dirname(last.path) : (readSettings().exportFolder ?? folder), title);
  }

  /** One at a time, so that a slow export cannot land on a later one. Of those that wait for one file, the last runs. */
  private inTurn(scene: Scene, asked: LastExport): Promise<string | undefined> {
    const job = { ...asked };
    this.newest.set(job.path, job);
    const done = this.queue.then(() => (this.newest.get(job.path) === job ? this.write(scene, job) : undefined));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async write(scene: Scene, job: LastExport): Promise<string> {
    const { path, variantId } = job;
    if (path === this.workspace.name.path || isSceneFile(path)) {
      throw new Error(`${path} is a scene's name, and an export cannot be reopened as a scene. Choose another name.`);
    }
    if (!existsSync(dirname(path))) throw new Error(`The folder ${dirname(path)} is gone. Choose another in Export.`);
    if (variantId !== undefined && !findById(scene.variants, variantId)) {
      throw new Error(`The variant that ${path} was made from has been deleted. Choose another in Export.`);
    }
    await writeInProcess(withRelativeModels(await withSampleModelsCopied(scene, path), path), job);
    return path;
  }
}

function writeInProcess(scene: Scene, job: LastExport): Promise<void> {
  const child = forkEntry('main/export', 'Export');
  child.postMessage({ scene, job });
  return new Promise<void>((resolve, reject) => {
    child.once('message', (reply: Reply) => ('error' in reply ? reject(new Error(reply.error)) : resolve()));
    child.once('exit', (code) => reject(new Error(`The export stopped with exit code ${code}.`)));
  }).finally(() => child.kill());
}
