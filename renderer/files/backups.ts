import { desktop } from '../desktop/desktop';
import { currentScene, useDocument } from '../document/document';
import { notify } from '../notices/notices';
import { sceneJson, useFile } from './file-state';

/** Counted from the first change that is not backed up, not the last, so that a long drag cannot put it off. */
const BACKUP_AFTER_MS = 500;

export function keepBackups(): void {
  let due: number | undefined;
  let failing = false;

  async function backUp(): Promise<void> {
    clearTimeout(due);
    due = undefined;
    const { serial, dirty } = useFile.getState();
    if (serial === undefined) return;
    try {
      await desktop.backUp(serial, dirty ? sceneJson(currentScene()) : undefined);
      failing = false;
    } catch (error) {
      if (!failing) notify('error', 'Unsaved work is not being backed up', (error as Error).message);
      failing = true;
    }
  }

  const schedule = () => (due ??= window.setTimeout(backUp, BACKUP_AFTER_MS));
  useDocument.subscribe(({ scene }, before) => scene !== before.scene && schedule());
  useFile.subscribe(schedule);
}
