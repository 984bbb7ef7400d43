import type { BrowserWindow } from 'electron';
import { tell } from '../bridge/requests';

/** A page that is frozen for this long cannot ask about its changes. The window closes, and the backup stays. */
const PATIENCE_MS = 8000;

/** Leaves it to the page to say when the window may close. */
export function guardClose(window: BrowserWindow): { hold(): void; close(): void } {
  let allowed = false;
  let giveUp: NodeJS.Timeout | undefined;
  const hold = () => {
    clearTimeout(giveUp);
    giveUp = undefined;
  };
  window.on('close', (event) => {
    if (allowed || window.webContents.isCrashed()) return;
    event.preventDefault();
    tell(window.webContents, { type: 'close-requested' });
    giveUp ??= setTimeout(() => window.destroy(), PATIENCE_MS);
  });
  window.on('closed', hold);
  return {
    hold,
    close() {
      allowed = true;
      window.close();
    },
  };
}
