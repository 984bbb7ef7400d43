import type { BrowserWindow } from 'electron';
import { ask } from '../files/dialogs';
import type { Workspace } from '../files/workspace';
import { restartPace } from '../simulation/restart-pace';
import { EDITOR_URL } from './editor-protocol';

/** Loads the page again after a crash. It then asks the workspace for the open scene, unsaved changes and all. */
export function revivePage(window: BrowserWindow, workspace: Workspace): void {
  const waitAfterDeath = restartPace();
  window.webContents.on('render-process-gone', async (_event, { reason }) => {
    if (reason === 'clean-exit' || window.isDestroyed()) return;
    if (waitAfterDeath(Date.now()) > 0) {
      const answer = await ask(window, 'The editor keeps stopping.', 'Unsaved work is kept, whichever you choose.', {
        empty: 'Start with an Empty Scene',
        retry: 'Try Again',
        cancel: 'Quit',
      });
      if (answer === 'cancel') return window.close();
      if (answer === 'empty') await workspace.setAside();
    }
    // Electron cannot start a navigation from inside this event.
    setImmediate(() => window.isDestroyed() || void window.loadURL(EDITOR_URL).catch(console.error));
  });
}
