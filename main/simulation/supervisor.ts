// Keeps one simulation process running and joined to the page. The page holds the scene, so a restart loses nothing.
import type { UtilityProcess, WebContents } from 'electron';
import type { ExportOptions } from '../../app/export/options';
import type { Scene } from '../../app/scene/types';
import { shareServersWith } from '../models/chosen-servers';
import { forkEntry, joinByPort } from '../processes/fork';
import { exportBytes } from './export-bytes';
import { restartPace } from './restart-pace';
import { Watchdog } from './watchdog';

/** The second is for a process that died of something else. */
const EXPORT_TRIES = 2;

/** The bytes of a scene's export. */
export type MakeExport = (scene: Scene, options: ExportOptions) => Promise<Buffer>;

export function superviseSimulation(page: WebContents, onKeepsFailing: () => void): MakeExport {
  const waitAfterDeath = restartPace();
  const watchdog = new Watchdog();
  let child: UtilityProcess | undefined;
  let pageLoaded = false;
  const awaitingStart: ((started: UtilityProcess) => void)[] = [];
  let restart: NodeJS.Timeout | undefined;

  function start(): void {
    stop();
    const started = forkEntry('sim/entry', 'Simulation');
    started.on('message', (message: 'alive' | { roads?: number }) => {
      if (message !== 'alive' && message.roads !== undefined) watchdog.expectRoads(message.roads);
      watchdog.hear();
    });
    started.on('exit', () => started === child && recover());
    shareServersWith(started);
    child = started;
    watchdog.hear();
    if (pageLoaded) joinByPort(child, page, 'simulation-port');
    for (const resume of awaitingStart.splice(0)) resume(started);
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
  return async (scene, { target, variantId, tolerance }) => {
    const request = { json: JSON.stringify(scene), target, variantId, tolerance };
    for (let tries = 0; tries < EXPORT_TRIES; tries++) {
      const simulation = child ?? (await new Promise<UtilityProcess>((resume) => awaitingStart.push(resume)));
      watchdog.expectRoads(scene.roads.length);
      const bytes = await exportBytes(simulation, request);
      if (bytes) return bytes;
    }
    throw new Error('The simulation, which makes the export, stopped each time that it tried.');
  };
}
