// Keeps one simulation process running and joined to the page. The page holds the scene, so a restart loses nothing.
import type { UtilityProcess, WebContents } from 'electron';
import type { ExportOptions } from '../../app/export/options';
import type { Scene } from '../../app/scene/types';
import { forkEntry, joinByPort } from '../processes/fork';
import { exportBytes } from './export-bytes';
import { restartPace } from './restart-pace';
import { Watchdog } from './watchdog';

/** The bytes of a scene's export. */
export type MakeExport = (scene: Scene, options: ExportOptions) => Promise<Buffer>;

export function superviseSimulation(page: WebContents, onKeepsFailing: () => void): MakeExport {
  const waitAfterDeath = restartPace();
  const watchdog = new Watchdog();
  let child: UtilityProcess | undefined;
  let pageLoaded = false;
  let restart: NodeJS.Timeout | undefined;

  function start(): void {
    stop();
    const started = forkEntry('sim/entry', 'Simulation');
    started.on('message', (message: 'alive' | { roads?: number }) => {
      if (message !== 'alive' && message.roads !== undefined) watchdog.expectRoads(message.roads);
      watchdog.hear();
    });
    started.on('exit', () => started === child && recover());
    child = started;
    watchdog.hear();
    if (pageLoaded) joinByPort(child, page, 'simulation-port');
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

  const ticking = setInterval(() => child && watchdog.tick() === 'hung' && recover(), 1000);
  // It starts while the page lays itself out: any sooner, it would hold up the window's own processes.
  page.on('did-finish-load', () => {
    pageLoaded = true;
    start();
  });
  page.on('render-process-gone', () => (pageLoaded = false));
  page.on('destroyed', () => {
    clearInterval(ticking);
    stop();
  });
  return (scene, { target, variantId, tolerance }) => {
    watchdog.expectRoads(scene.roads.length);
    return exportBytes(child, { json: JSON.stringify(scene), target, variantId, tolerance });
  };
}
