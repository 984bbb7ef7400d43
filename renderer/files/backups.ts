import { desktop } from '../desktop/desktop';
import { currentScene, useDocument } from '../document/document';
import { dismissTopic, notify } from '../notices/notices';
import { sceneJson, spellAhead, useFile } from './file-state';

/** Counted from the first change that is not backed up, not the last, so that a long drag cannot put it off. */
const BACKUP_AFTER_MS = 500;
/** Backing up this many records would make a drag stutter, so during one it is done every tenth time. */
const [LARGE_SCENE, MOST_PUT_OFF] = [5000, 10];
const RETRY_AFTER_MS = 5000;
const topic = 'backup';

export function keepBackups(): void {
  let due: number | undefined;
  let retry: number | undefined;
  let failing = false;
  let putOff = 0;

  async function backUp(): Promise<void> {
    clearTimeout(due);
    due = undefined;
    if (useFile.getState().dirty) await spellAhead(currentScene());
    const { serial, dirty } = useFile.getState();
    if (serial === undefined) return;
    try {
      await desktop.backUp(serial, dirty ? sceneJson(currentScene()) : undefined);
      failing = false;
      dismissTopic(topic);
    } catch (error) {
      if (!failing) notify('error', 'Unsaved work is not being backed up', (error as Error).message, { topic });
      failing = true;
      clearTimeout(retry);
      retry = window.setTimeout(schedule, RETRY_AFTER_MS);
    }
  }

  function backUpUnlessDragging(): unknown {
    const { gesture, scene } = useDocument.getState();
    const isLarge = scene.roads.length + scene.buildings.length > LARGE_SCENE;
    if (gesture && isLarge && ++putOff < MOST_PUT_OFF)
      return (due = window.setTimeout(backUpUnlessDragging, BACKUP_AFTER_MS));
    putOff = 0;
    return backUp();
  }

  const schedule = () => (due ??= window.setTimeout(backUpUnlessDragging, BACKUP_AFTER_MS));
  useDocument.subscribe(({ scene }, before) => scene !== before.scene && schedule());
  useFile.subscribe(schedule);
}
