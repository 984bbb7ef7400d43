// The native dialogs. They are the only source of a path to write to.
import { existsSync } from 'node:fs';
import { basename } from 'node:path';
import { dialog, type BrowserWindow, type FileFilter } from 'electron';

export const SCENE_FILTER: FileFilter = { name: 'Greenwave scenes', extensions: ['json'] };
export const BACKDROP_FILTER: FileFilter = {
  name: 'glTF models and images',
  extensions: ['glb', 'gltf', 'png', 'jpg', 'jpeg'],
};
export const MODEL_FILTER: FileFilter = { name: 'glTF models', extensions: ['glb', 'gltf'] };
export const HEIGHTMAP_FILTER: FileFilter = { name: 'PNG images', extensions: ['png'] };
export const MAP_FILTER: FileFilter = { name: 'OpenStreetMap and SUMO maps', extensions: ['osm', 'xml', 'gz'] };
export const EXPORT_FILTER: FileFilter = { name: 'JSON', extensions: ['json'] };

interface Choice {
  title: string;
  defaultPath: string;
  filter: FileFilter;
}

export async function chooseToOpen(window: BrowserWindow, { filter, ...options }: Choice): Promise<string | undefined> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    ...options,
    filters: [filter],
    properties: ['openFile'],
  });
  return filePaths[0];
}

/** Adds `suffix` to a name that is typed without the filter's extension. */
export async function chooseToWrite(
  window: BrowserWindow,
  { filter, ...options }: Choice,
  suffix: string,
): Promise<string | undefined> {
  const { canceled, filePath } = await dialog.showSaveDialog(window, {
    ...options,
    filters: [filter],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (canceled) return undefined;
  if (filePath.toLowerCase().endsWith(`.${filter.extensions[0]}`)) return filePath;
  const path = filePath.replace(/\.scene$/i, '') + suffix;
  if (!existsSync(path)) return path;
  // The dialog asked only about the name as it was typed.
  const answers = { cancel: 'Cancel', replace: 'Replace' };
  const answer = await ask(window, `${basename(path)} already exists.`, 'Do you want to replace it?', answers);
  return answer === 'replace' ? path : undefined;
}

export const askAboutChanges = (window: BrowserWindow, title: string) =>
  ask(window, `Save the changes to “${title}”?`, 'They will be lost if you do not.', {
    save: 'Save',
    discard: "Don't Save",
    cancel: 'Cancel',
  });

export const askAboutConflict = (window: BrowserWindow, path: string) =>
  ask(
    window,
    `${basename(path)} has been changed by another program.`,
    'Overwriting it will lose those changes. Save As keeps both versions.',
    { saveAs: 'Save As…', overwrite: 'Overwrite', cancel: 'Cancel' },
  );

export const askAboutBake = (window: BrowserWindow) =>
  ask(window, 'A bake is still running.', 'Closing the editor stops it, and its file is not written.', {
    cancel: 'Keep Baking',
    close: 'Close Anyway',
  });

export const askAboutModels = (window: BrowserWindow, files: string[]) =>
  ask(
    window,
    'Copy these files into the bake?',
    [
      "The scene's vehicles use them, but they are not in a folder of the scene's own. Whoever gets the bake gets them too.",
      '',
      ...files,
    ].join('\n'),
    { cancel: 'Cancel', copy: 'Copy Them' },
  );

/** The first answer is the default, and Esc gives `cancel`. */
export async function ask<Answers extends Record<string, string> & { cancel: string }>(
  window: BrowserWindow,
  message: string,
  detail: string,
  answers: Answers,
): Promise<keyof Answers> {
  const keys = Object.keys(answers);
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    title: 'Greenwave',
    message,
    detail,
    buttons: Object.values(answers),
    defaultId: 0,
    cancelId: keys.indexOf('cancel'),
    noLink: true,
  });
  return keys[response];
}
