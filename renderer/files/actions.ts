// Opening, saving, exporting and closing. Main shows the dialogs and touches the disk.
import type { OpenedScene, SceneOrigin } from '../../app/desktop/bridge';
import type { Exported, ExportOptions } from '../../app/export/options';
import type { Scene } from '../../app/scene/types';
import { isTextField } from '../commands/keys';
import { desktop } from '../desktop/desktop';
import { currentScene, endGesture, loadScene } from '../document/document';
import { dismissTopic, notify } from '../notices/notices';
import { play } from '../simulation/client';
import { followFile, noteFileIsCurrent, reload } from './disk-changes';
import { openExportDialog } from './export-state';
import { sceneJson, updateFile, useFile } from './file-state';

const NOTICEABLE_MS = 400;
const SAVING = 'saving';

let queue: Promise<unknown> = Promise.resolve();

/** Runs one action at a time, on a scene that has taken in the field or drag in progress. */
function inTurn(failure: string, action: () => Promise<unknown>): Promise<void> {
  const done = queue.then(async () => {
    if (isTextField(document.activeElement)) document.activeElement.blur();
    endGesture();
    await reportingFailure(failure, action);
  });
  queue = done;
  return done;
}

export async function reportingFailure(title: string, action: () => Promise<unknown>): Promise<void> {
  try {
    await action();
  } catch (error) {
    notify('error', title, (error as Error).message);
  }
}

function show({ json, path, title, serial, recovered, isSample, isNew }: OpenedScene): void {
  const scene = JSON.parse(json) as Scene;
  updateFile({ path, title, serial, saved: recovered || isNew ? undefined : scene });
  loadScene(scene);
  noteFileIsCurrent();
  dismissTopic(SAVING);
  // Recovered work may be older than its file.
  if (path) checkFile();
  if (recovered) notify('info', 'Unsaved work recovered', `“${title}” is as you left it. Save it to keep it.`);
  else if (isSample) play();
}

const SAVE_AS = { label: 'Save As…', run: () => void saveScene(true) };
const RELOAD = { label: 'Reload', run: () => void inTurn('The scene was not reloaded', reload) };

/** It takes its turn, but leaves alone what is being typed or dragged: most often the file is as the editor saved it. */
export function checkFile(): void {
  queue = queue.then(() => reportingFailure('The file could not be checked', () => followFile([RELOAD, SAVE_AS])));
}

async function write(chooseName: boolean): Promise<boolean> {
  const scene = currentScene();
  const name = await desktop.save(sceneJson(scene), chooseName).catch(({ message }: Error) => {
    const detail = `${message}\nYour changes are still here, and no file was replaced.`;
    notify('error', 'The scene was not saved', detail, { topic: SAVING, actions: [SAVE_AS] });
  });
  if (!name) return false;
  updateFile({ ...name, saved: scene });
  noteFileIsCurrent();
  dismissTopic(SAVING);
  followExport('The scene was saved, but not exported', desktop.exportSaved());
  return true;
}

/** Whether the designer is content to leave the open scene. */
async function mayLeave(): Promise<boolean> {
  while (useFile.getState().dirty) {
    const answer = await desktop.askAboutChanges();
    if (answer !== 'save') return answer === 'discard';
    if (!(await write(false))) return false;
  }
  return true;
}

/** An edit made while a large file opens would go with the scene that it replaces. */
async function withEditorLocked<Result>(opening: Promise<Result>): Promise<Result> {
  const lock = setTimeout(() => (document.body.inert = true), NOTICEABLE_MS);
  try {
    return await opening;
  } finally {
    clearTimeout(lock);
    document.body.inert = false;
  }
}

export const openFirstScene = (): Promise<void> =>
  inTurn('The scene could not be opened', async () => show(await desktop.start()));

export const openScene = (origin: SceneOrigin): Promise<void> =>
  inTurn('The scene could not be opened', async () => {
    const opened = (await mayLeave()) && (await withEditorLocked(desktop.open(origin)));
    if (opened) show(opened);
  });

export const saveScene = (chooseName: boolean): Promise<void> =>
  inTurn('The scene was not saved', () => write(chooseName));

let exports: Promise<unknown> = Promise.resolve();
let failedExports = 0;

const whereIs = ({ path, scriptsFolder }: Exported) =>
  scriptsFolder ? `${path}\nIts C# is in ${scriptsFolder}` : path;

/** Not waited for: a large scene takes long to compile, and Save must not wait for that. */
function followExport(failure: string, exporting: Promise<Exported | undefined>): void {
  const reported = exporting.then(
    (exported) => exported && notify('info', 'Exported', whereIs(exported)),
    (error: Error) => {
      failedExports++;
      notify('error', failure, error.message);
    },
  );
  exports = Promise.all([exports, reported]);
}

const NOT_EXPORTED = 'The scene was not exported';

export const exportSceneTo = (options: ExportOptions): Promise<void> =>
  inTurn(NOT_EXPORTED, async () => followExport(NOT_EXPORTED, desktop.exportScene(sceneJson(currentScene()), options)));

export const exportAgain = (): Promise<void> =>
  inTurn(NOT_EXPORTED, async () => {
    if (await desktop.lastExport()) followExport(NOT_EXPORTED, desktop.exportAgain(sceneJson(currentScene())));
    else await openExportDialog();
  });

async function exportsEnded(): Promise<void> {
  const explain = setTimeout(() => notify('info', 'Greenwave will close when the export is done'), NOTICEABLE_MS);
  await exports;
  clearTimeout(explain);
}

let closing = false;

export async function closeEditor(): Promise<void> {
  void desktop.holdClose();
  if (closing) return;
  closing = true;
  const failedBefore = failedExports;
  await exportsEnded();
  await inTurn('The editor could not close', async () => {
    if (!(await desktop.mayDropBake()) || !(await mayLeave())) return;
    // That save may have begun an export, and the window stays to show one that fails.
    await withEditorLocked(exportsEnded());
    if (failedExports > failedBefore) return;
    const { serial } = useFile.getState();
    // A backup sent after this point would bring discarded work back.
    updateFile({ serial: undefined });
    try {
      if (serial !== undefined) await desktop.backUp(serial, undefined);
    } finally {
      await desktop.close();
    }
  });
  closing = false;
}
