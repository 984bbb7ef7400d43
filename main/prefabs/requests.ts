import { join } from 'node:path';
import { app, shell, type BrowserWindow } from 'electron';
import type { PrefabRequests } from '../../app/desktop/bridge';
import { parseScene } from '../../app/scene/read';
import type { Handlers } from '../bridge/requests';
import { ask } from '../files/dialogs';
import { PrefabLibrary } from './library';
import { nameOfFile } from './names';

/** `vouchFor` throws for a path that the designer did not drop. */
export function prefabHandlers(
  window: BrowserWindow,
  vouchFor: (path: string) => string,
): Pick<Handlers, keyof PrefabRequests> {
  const library = new PrefabLibrary(join(app.getPath('userData'), 'Prefabs'));
  return {
    listPrefabs: () => library.list(),
    readPrefab: async (file) => JSON.stringify(await library.read(file)),
    savePrefab: (name, json) => library.add(name, parseScene(json)),
    importPrefab: (path) => library.addFile(vouchFor(path)),
    renamePrefab: (file, name) => library.rename(file, name),
    async deletePrefab(file) {
      const detail = 'Its file will be removed, and Undo will not bring it back. What was stamped from it stays.';
      const answers = { cancel: 'Cancel', delete: 'Delete' };
      if ((await ask(window, `Delete the prefab “${nameOfFile(file)}”?`, detail, answers)) === 'delete')
        await library.delete(file);
    },
    async showPrefab(file) {
      if (file !== undefined) return shell.showItemInFolder(await library.pathOf(file));
      const error = await shell.openPath(library.folder);
      if (error) throw new Error(`Cannot open ${library.folder}: ${error}.`);
    },
  };
}
