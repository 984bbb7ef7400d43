// Follows the open scene's file when another program, such as version control or a second editor, changes it.
import type { Scene } from '../../app/scene/types';
import { desktop } from '../desktop/desktop';
import { replaceScene } from '../document/document';
import { dismissTopic, notify, type NoticeAction } from '../notices/notices';
import { isEdited, updateFile, useFile } from './file-state';

const topic = 'file';

export function noteFileIsCurrent(): void {
  updateFile({ isOutdated: false });
  dismissTopic(topic);
}

/** `choices` are offered if the scene has unsaved edits. One that has none is reloaded unasked. */
export async function followFile(choices: NoticeAction[]): Promise<void> {
  const state = await desktop.checkFile();
  if (state === 'same') return noteFileIsCurrent();
  if (state === 'changed' && !isEdited()) return reload();
  const { title, path } = useFile.getState();
  updateFile({ isOutdated: true });
  if (state === 'gone') {
    const detail = `The scene is still open here, and Save writes it to ${path} again.`;
    notify('error', `“${title}” has been deleted or moved`, detail, { topic });
  } else {
    const detail = "You have unsaved changes too. Reload shows the file's version, and Undo then brings back yours.";
    notify('error', `“${title}” has changed on disk`, detail, { topic, actions: choices });
  }
}

/** As an undo step, so that nothing is lost, and the view and the selection stay. */
export async function reload(): Promise<void> {
  const { title } = useFile.getState();
  try {
    const { json, serial } = await desktop.reload();
    updateFile({ serial, isOutdated: false, saved: replaceScene('Reload', JSON.parse(json) as Scene) });
    notify('info', `“${title}” was reloaded`, 'Its file changed on disk. Undo brings back what you had.', { topic });
  } catch (error) {
    updateFile({ isOutdated: true });
    const detail = `${(error as Error).message}\nThe scene here is as it was.`;
    notify('error', `“${title}” has changed on disk, and cannot be read`, detail, { topic });
  }
}
