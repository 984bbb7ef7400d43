// Native dialogs cannot be driven, so the test replaces Electron's three dialog functions from outside.
import type { ElectronApplication } from '@playwright/test';

export interface ShownDialog {
  kind: 'open' | 'save' | 'message';
  message?: string;
  detail?: string;
  buttons?: string[];
  defaultPath?: string;
  /** False if the test had queued no answer, in which case the dialog was cancelled. */
  expected: boolean;
}

declare global {
  var dialogLog: { answers: Record<ShownDialog['kind'], (string | null)[]>; shown: ShownDialog[] };
}

export async function interceptDialogs(app: ElectronApplication) {
  await app.evaluate(({ dialog }) => {
    const log = (globalThis.dialogLog = { answers: { open: [], save: [], message: [] }, shown: [] });
    const functions = { showOpenDialog: 'open', showSaveDialog: 'save', showMessageBox: 'message' };
    for (const [name, kind] of Object.entries(functions)) {
      dialog[name] = async (...args) => {
        const { message, detail, buttons, defaultPath, cancelId } = args.at(-1);
        const answer = log.answers[kind].shift();
        log.shown.push({ kind, message, detail, buttons, defaultPath, expected: answer !== undefined });
        if (kind !== 'message') return { canceled: !answer, filePath: answer ?? '', filePaths: answer ? [answer] : [] };
        if (answer && !buttons.includes(answer)) throw new Error(`No button "${answer}" among ${buttons}`);
        return { response: answer ? buttons.indexOf(answer) : cancelId };
      };
    }
  });
}

export const queueAnswer = (app: ElectronApplication, kind: ShownDialog['kind'], answer: string | null) =>
  app.evaluate((_electron, { kind, answer }) => void dialogLog.answers[kind].push(answer), { kind, answer });

export const shownDialogs = (app: ElectronApplication) => app.evaluate(() => dialogLog.shown);
