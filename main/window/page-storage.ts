// Chromium locks its storage for one process, and a second would wait for seconds and then start without it. So a second
// editor works on a copy: it starts at once with the same layout and preferences, and its changes to them are not kept.
import { cpSync, existsSync, readdirSync } from 'node:fs';
import { rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { app } from 'electron';
import { isRunning } from '../launch/is-running';

const LOCAL_STORAGE = 'Local Storage';

/** Call before the app is ready. */
export function choosePageStorage(): void {
  const userData = app.getPath('userData');
  const copies = join(userData, 'storage-copies');
  for (const pid of existsSync(copies) ? readdirSync(copies) : []) {
    if (Number(pid) !== process.pid && !isRunning(Number(pid))) {
      rm(join(copies, pid), { recursive: true, force: true }).catch(console.error);
    }
  }
  if (app.requestSingleInstanceLock()) return;

  const copy = join(copies, String(process.pid));
  try {
    const filter = (file: string) => basename(file) !== 'LOCK';
    cpSync(join(userData, LOCAL_STORAGE), join(copy, LOCAL_STORAGE), { recursive: true, filter });
  } catch {
    // The first editor has stored nothing yet, or is writing. This one starts with the defaults.
  }
  app.setPath('sessionData', copy);
}
