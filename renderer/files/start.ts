import { showBakeProgress } from '../bake/baking';
import { desktop } from '../desktop/desktop';
import { notify } from '../notices/notices';
import { checkFile, closeEditor, openFirstScene, openScene } from './actions';
import { keepBackups } from './backups';
import { acceptDrops } from './drops';
import { useFile } from './file-state';
import { showImportProgress } from './import-map';
import { keepModelsNamed, noteModelChange } from './model-files';
import { prepareOpenedScenes } from './prepare';

/** Call once, before the interface is drawn. */
export function startFiles(): void {
  useFile.subscribe(({ title, dirty }) => (document.title = `${title}${dirty ? '*' : ''} — Greenwave`));
  desktop.onEvent((event) => {
    if (event.type === 'open-requested') void openScene(event.origin);
    else if (event.type === 'close-requested') void closeEditor();
    else if (event.type === 'model-changed') void noteModelChange(event.file);
    else if (event.type === 'file-touched') checkFile();
    else if (event.type === 'bake-progress') showBakeProgress(event.share);
    else if (event.type === 'import-progress') showImportProgress(event.progress);
    else if (event.type === 'notice') notify(event.kind, event.title, event.detail);
  });
  keepModelsNamed();
  keepBackups();
  prepareOpenedScenes();
  acceptDrops();
  void openFirstScene();
}
