// Runs one import at a time, and keeps its scene until the page has asked about unsaved work.
import { basename } from 'node:path';
import type { ImportProgress } from '../../app/desktop/bridge';
import { withoutMapSuffix } from '../../app/import/map-names';
import type { ImportReport } from '../../app/import/street-map';
import type { Scene } from '../../app/scene/types';
import { endProcess, forkEntry } from '../processes/fork';

type Imported = { scene: Scene; report: ImportReport };
export type ImportMessage = { imported: Imported } | { error: string } | Omit<ImportProgress, 'name'>;

export class Importer {
  private stop: (() => void) | undefined;
  private finished: { title: string; scene: Scene } | undefined;

  /** Gives undefined if it is cancelled. */
  async run(path: string, onProgress: (progress: ImportProgress) => void): Promise<ImportReport | undefined> {
    this.cancel();
    const name = basename(path);
    onProgress({ name, stage: 'Starting', share: 0 });
    const child = forkEntry('main/import', 'Import');
    child.postMessage(path);
    const imported = await new Promise<Imported | undefined>((resolve, reject) => {
      this.stop = () => resolve(undefined);
      child.on('message', (message: ImportMessage) => {
        if ('imported' in message) resolve(message.imported);
        else if ('error' in message) reject(new Error(message.error));
        else onProgress({ name, ...message });
      });
      child.once('exit', (code) => reject(new Error(`The import of ${path} stopped with exit code ${code}.`)));
    }).finally(() => {
      child.removeAllListeners('message');
      endProcess(child);
    });
    if (imported) this.finished = { title: withoutMapSuffix(name), scene: imported.scene };
    return imported?.report;
  }

  cancel(): void {
    this.stop?.();
    this.finished = undefined;
  }

  take(): { title: string; scene: Scene } {
    const { finished } = this;
    if (!finished) throw new Error('No map has been imported.');
    this.finished = undefined;
    return finished;
  }
}
