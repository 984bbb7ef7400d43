import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Exported, ExportOptions, LastExport } from '../../app/export/options';
import { displayName, findById } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import { withRelativeModels } from '../models/model-paths';
import { readSettings, remember } from '../settings/settings';
import type { MakeExport } from '../simulation/supervisor';
import { chooseToWrite, EXPORT_FILTER } from './dialogs';
import { writeAtomically } from './disk';
import type { ExportMemory } from './export-memory';
import { prepareScripts } from './export-scripts';
import { takingTurns } from './in-turn';
import { isSceneFile } from './is-scene-file';
import { holdsOtherWork } from './other-work';
import { withSampleModelsCopied } from './samples';
import type { Workspace } from './workspace';

/** Each of its exports gives what was written, or `undefined` if there was nothing to do. */
export class Exporter {
  /** One at a time, so that a slow export cannot land on a later one, and each goes by what those before it chose. */
  private readonly inTurn = takingTurns();
  private readonly newestSave = new WeakMap<ExportMemory, Scene>();

  constructor(
    private readonly window: BrowserWindow,
    private readonly workspace: Workspace,
    private readonly makeExport: MakeExport,
  ) {}

  /** Asks where. */
  async exportAs(scene: Scene, options: ExportOptions): Promise<Exported | undefined> {
    const memory = this.workspace.exportMemory;
    const suffix = `.${options.target}.json`;
    const last = memory.last;
    const isAsBefore = last?.target === options.target && last.variantId === options.variantId;
    const defaultPath = isAsBefore ? last.path : this.pathFor(scene, options) + suffix;
    const path = await chooseToWrite(this.window, { title: 'Export', defaultPath, filter: EXPORT_FILTER }, suffix);
    if (!path) return undefined;
    return this.inTurn(async () => {
      const exported = await this.write(scene, { ...options, path });
      memory.keep({ ...options, path });
      remember({ exportFolder: dirname(path) });
      return exported;
    });
  }

  exportAgain(scene: Scene): Promise<Exported | undefined> {
    const memory = this.workspace.exportMemory;
    return this.inTurn(async () => {
      const { last } = memory;
      return last && this.repeat(scene, last);
    });
  }

  /** Of the saves that come during one long export, only the last is exported. */
  exportSaved(): Promise<Exported | undefined> {
    const { exportMemory: memory, savedScene: scene } = this.workspace;
    this.newestSave.set(memory, scene);
    return this.inTurn(async () => {
      const { last } = memory;
      return last?.onSave && this.newestSave.get(memory) === scene ? this.repeat(scene, last) : undefined;
    });
  }

  private pathFor(scene: Scene, { variantId }: ExportOptions): string {
    const { name, folder, exportMemory } = this.workspace;
    const variant = scene.variants.find(({ id }) => id === variantId);
    const title = name.title + (variant ? `-${displayName(variant).replace(/[^\p{L}\p{N}]+/gu, '-')}` : '');
    const { last } = exportMemory;
    return join(last ? dirname(last.path) : (readSettings().exportFolder ?? folder), title);
  }

  /** What was chosen earlier may no longer be there. */
  private async repeat(scene: Scene, last: LastExport): Promise<Exported> {
    const { path, variantId } = last;
    if (!existsSync(dirname(path))) throw new Error(`The folder ${dirname(path)} is gone. Choose another in Export.`);
    if (variantId !== undefined && !findById(scene.variants, variantId)) {
      throw new Error(`The variant that ${path} was made from has been deleted. Choose another in Export.`);
    }
    return this.write(scene, last);
  }

  private async write(scene: Scene, job: LastExport): Promise<Exported> {
    const { path } = job;
    if (path === this.workspace.name.path || isSceneFile(path)) {
      throw new Error(`${path} is a scene's name, and an export cannot be reopened as a scene. Choose another name.`);
    }
    if (holdsOtherWork(path, 'export'))
      throw new Error(`${path} is not an export, so it is not replaced. Choose another name.`);
    const writeScripts = job.csharp ? prepareScripts(path, job.target) : undefined;
    const portable = withRelativeModels(await withSampleModelsCopied(scene, path), path);
    await writeAtomically(path, await this.makeExport(portable, job));
    return { path, scriptsFolder: await writeScripts?.() };
  }
}
