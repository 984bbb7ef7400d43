// The page's requests to open and save. They take turns, so that a page which replaces a crashed one waits for what that
// one began, and never gets a scene that is no longer its file's.
import type { WebContents } from 'electron';
import type { DesktopNotice, OpenedScene } from '../../app/desktop/bridge';
import { tell, type Handlers } from '../bridge/requests';
import { takingTurns } from './in-turn';
import type { Workspace } from './workspace';

export function sceneHandlers(
  page: WebContents,
  workspace: Workspace,
  firstNotices: Promise<DesktopNotice[]>,
  onOpened: () => void,
): Pick<Handlers, 'start' | 'open' | 'save' | 'checkFile' | 'reload'> {
  const inTurn = takingTurns();

  async function start(): Promise<OpenedScene> {
    for (const notice of (await firstNotices).splice(0)) tell(page, { type: 'notice', ...notice });
    try {
      return workspace.opened;
    } catch (error) {
      // The page is left with an empty scene, which must not be saved over this one's file.
      await workspace.setAside();
      const detail = (error as Error).message;
      tell(page, { type: 'notice', kind: 'error', title: 'Unsaved work could not be read', detail });
      return workspace.opened;
    }
  }

  return {
    start: () => inTurn(start),
    open: (origin) =>
      inTurn(async () => {
        if (!(await workspace.open(origin))) return undefined;
        onOpened();
        return workspace.opened;
      }),
    save: (json, chooseName) =>
      inTurn(async () => ((await workspace.save(json, chooseName)) ? workspace.name : undefined)),
    checkFile: () => inTurn(() => workspace.checkFile()),
    reload: () => inTurn(() => workspace.reload().then(() => workspace.opened)),
  };
}
