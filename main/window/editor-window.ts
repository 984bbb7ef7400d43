// Opens the editor's window, and joins its page to the files, the menu and the simulation.
import { basename, dirname } from 'node:path';
import { isBackdropFile } from '../../app/desktop/model-url';
import { isReachable } from '../../app/desktop/servers';
import { LIMITS } from '../../app/scene/limits';
import { parseScene } from '../../app/scene/read';
import { answerRequests, tell } from '../bridge/requests';
import { bakeHandlers } from '../files/baker';
import {
  askAboutChanges,
  BACKDROP_FILTER,
  chooseToOpen,
  HEIGHTMAP_FILTER,
  MAP_FILTER,
  MODEL_FILTER,
} from '../files/dialogs';
import { readBytes } from '../files/disk';
import { Exporter } from '../files/export-file';
import { FileWatcher } from '../files/file-watcher';
import { openFirstScene } from '../files/first-scene';
import { sceneHandlers } from '../files/scene-requests';
import { Workspace } from '../files/workspace';
import { NativeMenu } from '../menu/native-menu';
import { chooseServerOf, chosenServers } from '../models/chosen-servers';
import { ModelAccess } from '../models/model-access';
import { withForwardSlashes } from '../models/model-paths';
import { serveModels } from '../models/model-protocol';
import { jobProcessFor } from '../processes/job-process';
import { prefabHandlers } from '../prefabs/requests';
import { readSettings, remember } from '../settings/settings';
import { superviseSimulation } from '../simulation/supervisor';
import { guardClose } from './close-guard';
import { createWindow } from './create-window';
import { EDITOR_URL } from './editor-protocol';
import { revivePage } from './revive-page';

/** Gives a function that asks the editor to open another scene. */
export function openEditorWindow(scenePath: string | undefined): (path: string) => Promise<void> {
  const window = createWindow();
  const page = window.webContents;
  void window.loadURL(EDITOR_URL).catch(console.error);

  const watcher = new FileWatcher((file) => page.isDestroyed() || tell(page, { type: 'model-changed', file }));
  const models = new ModelAccess((files) => watcher.watch(files));
  window.once('closed', () => models.name([]));
  const menu = new NativeMenu(page, () => workspace.backups.abandoned().length > 0);
  const sceneWatcher = new FileWatcher(() => page.isDestroyed() || tell(page, { type: 'file-touched' }));
  const workspace: Workspace = new Workspace(window, () => {
    const { path } = workspace.name;
    if (path) chooseServerOf(path);
    sceneWatcher.watch(new Map(path ? [[path, [path]]] : []));
    menu.rebuild();
  });
  const closing = guardClose(window);
  const firstNotices = openFirstScene(workspace, scenePath);
  const pageLoaded = new Promise<void>((resolve) => page.once('did-finish-load', () => resolve()));

  serveModels(models);
  revivePage(window, workspace);
  const makeExport = superviseSimulation(page, () => {
    const detail = 'It will be started again shortly. Your scene is safe, and can be edited and saved.';
    tell(page, { type: 'notice', kind: 'error', title: 'The simulation keeps stopping', detail });
  });

  function allowModel(path: string): string {
    const file = withForwardSlashes(path);
    chooseServerOf(file);
    models.choose(file);
    remember({ modelFolder: dirname(path) });
    return file;
  }

  const exporter = new Exporter(window, workspace, makeExport);
  answerRequests(page, {
    ...prefabHandlers(window, (path) => workspace.vouchFor(path)),
    ...bakeHandlers(window, workspace),
    ...sceneHandlers(page, workspace, firstNotices, () => models.forgetChosen()),
    exportScene: (json, options) => exporter.exportAs(parseScene(json), options),
    exportAgain: (json) => exporter.exportAgain(parseScene(json)),
    exportSaved: () => exporter.exportSaved(),
    lastExport: () => workspace.exportMemory.last,
    stopExportOnSave: () => workspace.exportMemory.stopOnSave(),
    async importMap(dropped) {
      const choice = {
        title: 'Import Map',
        defaultPath: readSettings().mapFolder ?? workspace.folder,
        filter: MAP_FILTER,
      };
      const path = dropped === undefined ? await chooseToOpen(window, choice) : workspace.vouchFor(dropped);
      if (!path) return undefined;
      remember({ mapFolder: dirname(path) });
      return workspace.importer.run(
        path,
        (progress) => page.isDestroyed() || tell(page, { type: 'import-progress', progress }),
      );
    },
    cancelImport: () => workspace.importer.cancel(),
    backUp: (serial, json) => workspace.backUp(serial, json),
    askAboutChanges: () => askAboutChanges(window, workspace.name.title),
    async chooseModel(orImage) {
      const defaultPath = readSettings().modelFolder ?? workspace.folder;
      const choice = orImage
        ? { title: 'Choose a Model or an Image', filter: BACKDROP_FILTER }
        : { title: 'Choose a Model', filter: MODEL_FILTER };
      const path = await chooseToOpen(window, { ...choice, defaultPath });
      return path && allowModel(path);
    },
    async chooseHeightmap() {
      const choice = { title: 'Choose a Heightmap', defaultPath: workspace.folder, filter: HEIGHTMAP_FILTER };
      const path = await chooseToOpen(window, choice);
      return path ? { name: basename(path), bytes: await readBytes(path, LIMITS.fileBytes) } : undefined;
    },
    acceptDrop(path) {
      if (isBackdropFile(path)) return allowModel(path);
      workspace.offer(path);
      return path;
    },
    nameModels(files) {
      const servers = chosenServers();
      models.name(files.filter((file) => isReachable(file, servers)));
    },
    holdClose: closing.hold,
    close: closing.close,
    setMenu: (entries) => menu.show(entries),
    runJobProcess: jobProcessFor(page),
  });

  return async (path) => {
    await Promise.all([pageLoaded, firstNotices]);
    workspace.offer(path);
    tell(page, { type: 'open-requested', origin: { kind: 'file', path } });
    window.show();
  };
}
