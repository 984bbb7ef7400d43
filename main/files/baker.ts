// The editor's requests to bake, which run one at a time in a process of their own.
import { dirname, join } from 'node:path';
import type { BrowserWindow } from 'electron';
import type { BakeReport } from '../../app/bake/options';
import { parseScene } from '../../app/scene/read';
import { tell, type Handlers } from '../bridge/requests';
import { chosenServers } from '../models/chosen-servers';
import { filesOutside } from '../models/outside-files';
import { endProcess, forkEntry } from '../processes/fork';
import { readSettings, remember } from '../settings/settings';
import { checkBakeOutput } from './bake-output';
import { askAboutBake, askAboutModels, chooseToWrite } from './dialogs';
import { writeAtomically } from './disk';
import type { Workspace } from './workspace';

type Baked = { glb: Uint8Array; report: BakeReport };
export type BakeMessage = { baked: Baked } | { error: string } | { share: number };

type BakeHandlers = Pick<Handlers, 'bakeScene' | 'cancelBake' | 'mayDropBake'>;

const filter = { name: 'Binary glTF', extensions: ['glb'] };

export function bakeHandlers(window: BrowserWindow, workspace: Workspace): BakeHandlers {
  const page = window.webContents;
  let stop: (() => void) | undefined;
  let running = 0;
  const showProgress = (share: number) => page.isDestroyed() || tell(page, { type: 'bake-progress', share });

  function run(job: object): Promise<Baked | undefined> {
    stop?.();
    showProgress(0);
    const child = forkEntry('main/bake', 'Bake');
    child.postMessage(job);
    return new Promise<Baked | undefined>((resolve, reject) => {
      stop = () => resolve(undefined);
      child.on('message', (message: BakeMessage) => {
        if ('baked' in message) resolve(message.baked);
        else if ('error' in message) reject(new Error(message.error));
        else showProgress(message.share);
      });
      child.once('exit', (code) => reject(new Error(`The bake stopped with exit code ${code}.`)));
    }).finally(() => {
      child.removeAllListeners('message');
      endProcess(child);
    });
  }

  return {
    async bakeScene(json, options, variantId) {
      const scene = parseScene(json);
      const sources = { sceneFile: workspace.name.path, servers: chosenServers() };
      const defaultPath = join(readSettings().exportFolder ?? workspace.folder, `${workspace.name.title}-traffic.glb`);
      const path = await chooseToWrite(window, { title: 'Bake', defaultPath, filter }, '.glb');
      if (!path) return undefined;
      checkBakeOutput(path, scene);
      const outside = await filesOutside(scene, options, sources);
      if (outside.length > 0 && (await askAboutModels(window, outside)) !== 'copy') return undefined;
      running++;
      try {
        const baked = await run({ scene, sources, options, variantId });
        if (!baked) return undefined;
        await writeAtomically(path, Buffer.from(baked.glb));
        remember({ exportFolder: dirname(path) });
        return { path, report: baked.report };
      } finally {
        running--;
      }
    },
    cancelBake: () => stop?.(),
    mayDropBake: async () => running === 0 || (await askAboutBake(window)) === 'close',
  };
}
