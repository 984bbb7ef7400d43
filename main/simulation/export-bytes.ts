import type { UtilityProcess } from 'electron';
import type { ExportReply, ExportRequest } from '../../sim/protocol/export';

/** One at a time. Gives `undefined` if the process ends first. */
export function exportBytes(simulation: UtilityProcess, request: ExportRequest): Promise<Buffer | undefined> {
  return new Promise((resolve, reject) => {
    const pieces: Buffer[] = [];
    const onExit = () => resolve(undefined);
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
