// Keeps one simulation process running and joined to the page. The page holds the scene, so a restart loses nothing.
import { join } from 'node:path';
import { app, MessageChannelMain, utilityProcess, type UtilityProcess, type WebContents } from 'electron';
import { restartPace } from './restart-pace';

/** Counted in ticks of main's own timer, so that a computer waking from sleep is not taken for a hang. */
const SILENT_SECONDS_ALLOWED = 10;

export function superviseSimulation(page: WebContents, onKeepsFailing: () => void): void {
  const waitAfterDeath = restartPace();
  let child: UtilityProcess | undefined;
  let joined = false;
  let pageLoaded = false;
  let silentSeconds = 0;
  let restart: NodeJS.Timeout | undefined;

  function start(): void {
    stop();
    const started = utilityProcess.fork(join(app.getAppPath(), 'out', 'sim', 'entry.js'), [], {
      serviceName: 'Greenwave Simulation',
    });
    started.on('message', () => (silentSeconds = 0));
    started.on('exit', () => started === child && recover());
    child = started;
    joined = false;
    silentSeconds = 0;
    if (pageLoaded) joinToPage();
  }

  function joinToPage(): void {
    if (!child || joined) return start();
    const { port1, port2 } = new MessageChannelMain();
    child.postMessage('port', [port1]);
    page.postMessage('simulation-port', null, [port2]);
    joined = true;
  }

  function stop(): void {
    clearTimeout(restart);
    const pid = child?.pid;
    child?.kill();
    child = undefined;
    try {
      // A process that has stopped answering may not heed the polite signal either.
      if (pid) process.kill(pid, 'SIGKILL');
    } catch {
      // It has already gone.
    }
  }

  function recover(): void {
    stop();
    const wait = waitAfterDeath(Date.now());
    if (wait > 0) onKeepsFailing();
    restart = setTimeout(start, wait);
  }

  const watchdog = setInterval(() => child && ++silentSeconds > SILENT_SECONDS_ALLOWED && recover(), 1000);
  page.on('did-finish-load', () => {
    pageLoaded = true;
    joinToPage();
  });
  page.on('render-process-gone', () => (pageLoaded = false));
  page.on('destroyed', () => {
    clearInterval(watchdog);
    stop();
  });
  start();
}
