// The receiving end of the preload. Each message must come from the editor's own page and have the declared shape.
import { ipcMain, type IpcMainEvent, type IpcMainInvokeEvent, type WebContents } from 'electron';
import { z } from 'zod';
import { bakeOptions } from '../../app/bake/options';
import type { DesktopEvent, Reply, Requests } from '../../app/desktop/bridge';
import { MENU_NAMES, TEXT_ACTIONS } from '../../app/desktop/menu';
import { exportOptions } from '../../app/export/options';
import { GRID_SIZE } from '../../app/generate/grid';
import { TOWN_CITIZENS } from '../../app/generate/town';
import { whole } from '../../app/scene/schema-parts';
import { EDITOR_ORIGIN } from '../window/editor-protocol';

type AllRequests = Requests & { acceptDrop(path: string): string };
type Arguments<Name extends keyof AllRequests> = Parameters<AllRequests[Name]>;
type Result<Name extends keyof AllRequests> = ReturnType<AllRequests[Name]>;
export type Handlers = {
  [Name in keyof AllRequests]: (...args: Arguments<Name>) => Result<Name> | Promise<Result<Name>>;
} & { nameModels(files: string[]): void };

const none = z.tuple([]);
const textOrNone = z.union([z.string(), z.undefined()]);
const origin = z.union([
  z.object({ kind: z.enum(['empty', 'dialog', 'imported', 'backup']) }),
  z.object({ kind: z.literal('grid'), size: whole(GRID_SIZE) }),
  z.object({ kind: z.literal('town'), citizens: whole(TOWN_CITIZENS) }),
  z.object({ kind: z.literal('file'), path: z.string() }),
  z.object({ kind: z.literal('sample'), name: z.string() }),
]);
const menuEntry = z.object({
  id: z.string(),
  menu: z.enum(MENU_NAMES),
  group: z.string(),
  label: z.string(),
  accelerator: z.string().optional(),
  enabled: z.boolean(),
  checked: z.boolean().optional(),
  textAction: z.enum(TEXT_ACTIONS).optional(),
});

const ARGUMENTS: { [Name in keyof AllRequests]: z.ZodType<Arguments<Name>> } = {
  start: none,
  open: z.tuple([origin]),
  save: z.tuple([z.string(), z.boolean()]),
  checkFile: none,
  reload: none,
  exportScene: z.tuple([z.string(), exportOptions]),
  exportAgain: z.tuple([z.string()]),
  exportSaved: none,
  lastExport: none,
  stopExportOnSave: none,
  bakeScene: z.tuple([z.string(), bakeOptions, textOrNone]),
  cancelBake: none,
  mayDropBake: none,
  importMap: z.tuple([textOrNone]),
  cancelImport: none,
  backUp: z.tuple([z.int(), textOrNone]),
  askAboutChanges: none,
  chooseModel: z.tuple([z.boolean()]),
  chooseHeightmap: none,
  acceptDrop: z.tuple([z.string().min(1)]),
  holdClose: none,
  close: none,
  runJobProcess: none,
  setMenu: z.tuple([z.array(menuEntry).max(500)]),
  listPrefabs: none,
  readPrefab: z.tuple([z.string()]),
  savePrefab: z.tuple([z.string(), z.string()]),
  importPrefab: z.tuple([z.string()]),
  renamePrefab: z.tuple([z.string(), z.string()]),
  deletePrefab: z.tuple([z.string()]),
  showPrefab: z.tuple([textOrNone]),
};

export function answerRequests(page: WebContents, handlers: Handlers): void {
  const isFromPage = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === page && senderFrame === page.mainFrame && senderFrame.origin === EDITOR_ORIGIN;

  for (const name of Object.keys(ARGUMENTS) as (keyof AllRequests)[]) {
    const handler = handlers[name] as (...args: unknown[]) => unknown;
    ipcMain.handle(name, async (event, ...args): Promise<Reply> => {
      const parsed = ARGUMENTS[name].safeParse(args);
      if (!isFromPage(event) || !parsed.success) return { error: `The request "${name}" was refused.` };
      try {
        return { value: await handler(...parsed.data) };
      } catch (error) {
        // Thrown across, it would reach the designer wrapped in Electron's own words.
        return { error: (error as Error).message };
      }
    });
  }

  ipcMain.on('nameModels', (event, files) => {
    const parsed = z.array(z.string()).safeParse(files);
    if (isFromPage(event) && parsed.success) handlers.nameModels(parsed.data);
    event.returnValue = null;
  });
}

export const tell = (page: WebContents, event: DesktopEvent): void => page.send('event', event);
