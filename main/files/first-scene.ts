import { app } from 'electron';
import type { DesktopNotice, SceneOrigin } from '../../app/desktop/bridge';
import { readSettings } from '../settings/settings';
import { removeLeftDrafts } from './drafts';
import { FIRST_SAMPLE } from './samples';
import type { Workspace } from './workspace';

/** Opens the scene asked for, or else unsaved work, or else the last scene, or else a sample. Gives what to tell the designer. */
export async function openFirstScene(workspace: Workspace, asked: string | undefined): Promise<DesktopNotice[]> {
  const notices: DesktopNotice[] = [];
  const candidates: SceneOrigin[] = [];
  if (asked) candidates.push({ kind: 'file', path: asked });
  else {
    if (workspace.backups.abandoned().length > 0) candidates.push({ kind: 'backup' });
    candidates.push(readSettings().lastScene ?? { kind: 'sample', name: FIRST_SAMPLE });
  }
  for (const origin of candidates) {
    try {
      if (origin.kind === 'file') workspace.offer(origin.path);
      await workspace.open(origin);
      break;
    } catch (error) {
      notices.push({ kind: 'error', title: 'The scene could not be opened', detail: (error as Error).message });
    }
  }
  if (workspace.backups.abandoned().length > 0) {
    const detail = 'File › Recover Unsaved Work brings it back.';
    notices.push({ kind: 'info', title: 'There is unsaved work on another scene', detail });
  }
  void removeLeftDrafts(app.getPath('userData'));
  return notices;
}
