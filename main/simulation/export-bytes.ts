import type { UtilityProcess } from 'electron';
import type { ExportReply, ExportRequest } from '../../sim/protocol/export';

const STOPPED = 'The simulation, which makes the export, has stopped and is being started again. Export once more.';

/** One at a time. */
export function exportBytes(simulation: UtilityProcess | undefined, request: ExportRequest): Promise<Buffer> {
  return new Promise((resolve, reject) => {
    if (!simulation) throw new Error(STOPPED);
    const pieces: Buffer[] = [];
    const onExit = () => reject(new Error(STOPPED));
    const onMessage = ({ exported }: { exported?: ExportReply }) => {
      if (!exported) return;
      if ('text' in exported) pieces.push(Buffer.from(exported.text));
      if ('error' in exported) reject(new Error(exported.error));
      else if (exported.isLast) resolve(Buffer.concat(pieces));
      else return;
      simulation.off('message', onMessage).off('exit', onExit);
    };
    simulation.on('message', onMessage).once('exit', onExit).postMessage(request);
  });
}
