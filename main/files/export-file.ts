import { dirname, join } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { Reply } from '../../app/desktop/bridge';
import type { ExportTarget } from '../../app/export/targets';
import { displayName } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import { withRelativeModels } from '../models/model-paths';
import { forkEntry } from '../processes/fork';
import { readSettings, remember } from '../settings/settings';
import { chooseToWrite, EXPORT_FILTER } from './dialogs';
import { isSceneFile } from './is-scene-file';
import { withSampleModelsCopied } from './samples';
import type { Workspace } from './workspace';

/** Asks where, and gives the path written. */
export async function exportToFile(
  window: BrowserWindow,
  workspace: Workspace,
  scene: Scene,
  target: ExportTarget,
  variantId: string | undefined,
): Promise<string | undefined> {
  const suffix = `.${target}.json`;
  const variant = scene.variants.find(({ id }) => id === variantId);
  const title = workspace.name.title + (variant ? `-${displayName(variant).replace(/[^\p{L}\p{N}]+/gu, '-')}` : '');
  const defaultPath = join(readSettings().exportFolder ?? workspace.folder, title + suffix);
  const path = await chooseToWrite(window, { title: 'Export', defaultPath, filter: EXPORT_FILTER }, suffix);
  if (!path) return undefined;
  if (path === workspace.name.path || isSceneFile(path)) {
    throw new Error(`${path} is a scene's name, and an export cannot be reopened as a scene. Choose another name.`);
  }
  await writeInProcess(withRelativeModels(await withSampleModelsCopied(scene, path), path), target, path, variantId);
  remember({ exportFolder: dirname(path) });
  return path;
}

function writeInProcess(scene: Scene, target: ExportTarget, path: string, variantId?: string): Promise<void> {
  const child = forkEntry('main/export', 'Export');
  child.postMessage({ scene, target, path, variantId });
  return new Promise<void>((resolve, reject) => {
    child.once('message', (reply: Reply) => ('error' in reply ? reject(new Error(reply.error)) : resolve()));
    child.once('exit', (code) => reject(new Error(`The export stopped with exit code ${code}.`)));
  }).finally(() => child.kill());
}
