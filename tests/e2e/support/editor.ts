// The real editor in real Electron, as a page object. It needs a build and a display, but not Playwright's test runner.
import { once } from 'node:events';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron, type ElectronApplication, type Page } from '@playwright/test';
import { electronExecutable } from '../../../scripts/electron-runtime.mjs';
import { evaluateBetweenTasks } from './between-tasks';
import { interceptDialogs, queueAnswer, shownDialogs } from './dialogs';
import { PROJECT } from '../../support/project';

export { PROJECT };
export const temporaryFolder = () => realpathSync(mkdtempSync(join(tmpdir(), 'greenwave-')));

/** Electron knows each process by its type or, for our own services, by its name. */
const PROCESSES = {
  main: 'Browser',
  page: 'Tab',
  gpu: 'GPU',
  simulation: 'Greenwave Simulation',
  jobs: 'Greenwave Background Jobs',
};
export type EditorProcess = keyof typeof PROCESSES;

export interface LaunchOptions {
  /** A scene file to name on the command line. */
  scene?: string;
  /** Settings and backups from an earlier launch. By default each launch is a first one. */
  userData?: string;
  switches?: string[];
  /** Added to this process's environment. */
  env?: Record<string, string>;
}

export class Editor {
  /** Network requests, uncaught errors and console errors so far. */
  readonly faults: string[] = [];
  private readonly allowed: RegExp[] = [];
  private readonly exited: Promise<unknown>;
  running = true;

  /** Launches out/, or the packaged executable that GREENWAVE_PACKAGED names. */
  static async launch({ scene, userData, switches = [], env }: LaunchOptions = {}) {
    const packaged = process.env.GREENWAVE_PACKAGED;
    const folder = userData ?? temporaryFolder();
    const app = await _electron.launch({
      executablePath: packaged ?? electronExecutable(),
      env: { ...process.env, ...env },
      // Chromium refuses to sandbox a process that runs as root.
      chromiumSandbox: process.getuid?.() !== 0,
      args: [...(packaged ? [] : [PROJECT]), `--user-data-dir=${folder}`, ...switches, ...(scene ? [scene] : [])],
    });
    evaluateBetweenTasks(app);
    const editor = new Editor(app, await app.firstWindow(), folder, !userData);
    await interceptDialogs(app);
    await editor.page.waitForURL('greenwave://editor/**');
    return editor;
  }

  private constructor(
    readonly app: ElectronApplication,
    readonly page: Page,
    readonly userData: string,
    private readonly ownsUserData: boolean,
  ) {
    this.exited = once(app.process(), 'exit').then(() => (this.running = false));
    page.on('pageerror', (error) => this.faults.push(`Uncaught: ${error.stack ?? error}`));
    page.on('console', (line) => line.type() === 'error' && this.faults.push(`Console: ${line.text()}`));
    page.on('request', (request) => /^(http|ws)/.test(request.url()) && this.faults.push(`Network: ${request.url()}`));
  }

  /** For a test that provokes an error on purpose. */
  allowFault(pattern: RegExp) {
    this.allowed.push(pattern);
  }

  /** Each answers the next native dialog of its kind, so call it before the action. `null` cancels. */
  answerOpen = (path: string | null) => queueAnswer(this.app, 'open', path);
  answerSave = (path: string | null) => queueAnswer(this.app, 'save', path);
  answerMessage = (button: string) => queueAnswer(this.app, 'message', button);
  dialogs = () => shownDialogs(this.app);

  title = () => this.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].getTitle());

  /** Clicks a native menu item by its labels, once it is there and enabled: `menu('File', 'Save')`. */
  async menu(...labels: string[]) {
    for (let tries = 0; tries < 100; tries++) {
      const clicked = await this.app.evaluate(({ Menu }, labels) => {
        let item = { submenu: Menu.getApplicationMenu() } as Electron.MenuItem | undefined;
        for (const label of labels) item = item?.submenu?.items.find((entry) => entry.label.replace('&', '') === label);
        if (item?.enabled) item.click({});
        return item?.enabled;
      }, labels);
      if (clicked) return;
      await new Promise((resolve) => setTimeout(resolve, 100));
    }
    throw new Error(`No enabled menu item ${labels.join(' › ')}`);
  }

  /** Drags files from the desktop onto the middle of the window. */
  async drop(...files: string[]) {
    const session = await this.page.context().newCDPSession(this.page);
    const { x, y } = await this.page.evaluate(() => ({ x: innerWidth / 2, y: innerHeight / 3 }));
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const) {
      await session.send('Input.dispatchDragEvent', { type, x, y, data: { items: [], files, dragOperationsMask: 1 } });
    }
    await session.detach();
  }

  pidOf = (which: EditorProcess) =>
    this.app.evaluate(
      ({ app }, kind) => app.getAppMetrics().find(({ type, name }) => type === kind || name === kind)?.pid,
      PROCESSES[which],
    );

  /** Presses the window's close button. */
  requestClose = () =>
    this.app.evaluate(({ BrowserWindow }) => void setImmediate(() => BrowserWindow.getAllWindows()[0].close()));

  /** Closes the window as a designer would and waits for the editor to end. Answer any prompt first. */
  async quit() {
    await this.requestClose();
    await this.exited;
  }

  /** Ends every process of the editor without warning. */
  async kill() {
    const pids = await this.app.evaluate(({ app }) => app.getAppMetrics().map(({ pid }) => pid));
    for (const pid of pids) {
      try {
        process.kill(pid, 'SIGKILL');
      } catch {
        // It went with its parent.
      }
    }
    await this.exited;
  }

  /** Ends the editor, saved or not, and throws if anything went wrong while it ran. */
  async close() {
    if (this.running) {
      const unexpected = (await this.dialogs()).filter(({ expected }) => !expected);
      this.faults.push(...unexpected.map((dialog) => `Unanswered dialog: ${JSON.stringify(dialog)}`));
      await this.kill();
    }
    if (this.ownsUserData) rmSync(this.userData, { recursive: true, force: true, maxRetries: 5 });
    const faults = this.faults.filter((fault) => !this.allowed.some((pattern) => pattern.test(fault)));
    if (faults.length > 0) throw new Error(faults.join('\n'));
  }
}
