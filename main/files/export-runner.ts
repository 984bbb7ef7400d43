// The process that writes exports. Most of a city's export is its compile, so the process can begin that early, and
// stays a while afterwards: the next export then compiles only what has been edited since.
import type { UtilityProcess } from 'electron';
import type { Reply } from '../../app/desktop/bridge';
import type { LastExport } from '../../app/export/options';
import type { Scene } from '../../app/scene/types';
import { endProcess, forkEntry } from '../processes/fork';

const IDLE_MS = 5 * 60_000;

/** With no job it only compiles, and does not reply. */
export interface ExportRequest {
  scene: Scene;
  variantId: string | undefined;
  job?: LastExport;
}

export class ExportRunner {
  private child: UtilityProcess | undefined;
  private idleTimer: NodeJS.Timeout | undefined;
  private isWriting = false;

  prepare(scene: Scene, variantId: string | undefined): void {
    if (this.isWriting) return;
    this.send({ scene, variantId });
    this.endWhenIdle();
  }

  /** One at a time. */
  write(scene: Scene, job: LastExport): Promise<void> {
    const child = this.send({ scene, variantId: job.variantId, job });
    this.isWriting = true;
    return new Promise<void>((resolve, reject) => {
      const onExit = (code: number) => reject(new Error(`The export stopped with exit code ${code}.`));
      child.once('exit', onExit).once('message', (reply: Reply) => {
        child.off('exit', onExit);
        if ('error' in reply) reject(new Error(reply.error));
        else resolve();
      });
    }).finally(() => {
      this.isWriting = false;
      this.endWhenIdle();
    });
  }

  private send(request: ExportRequest): UtilityProcess {
    clearTimeout(this.idleTimer);
    if (!this.child) {
      const child = forkEntry('main/export', 'Export');
      this.child = child.once('exit', () => this.child === child && (this.child = undefined));
    }
    this.child.postMessage(request);
    return this.child;
  }

  private endWhenIdle(): void {
    this.idleTimer = setTimeout(() => {
      if (this.child) endProcess(this.child);
      this.child = undefined;
    }, IDLE_MS).unref();
  }
}
