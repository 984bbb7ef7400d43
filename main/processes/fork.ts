import { join } from 'node:path';
import { app, MessageChannelMain, utilityProcess, type UtilityProcess, type WebContents } from 'electron';
import type { PortName } from '../../app/desktop/bridge';

/** `entry` is one of electron.vite.config.ts's. */
export const forkEntry = (entry: string, name: string): UtilityProcess =>
  utilityProcess.fork(join(app.getAppPath(), 'out', `${entry}.js`), [], { serviceName: `Greenwave ${name}` });

export function endProcess(child: UtilityProcess): void {
  // One that has not started yet cannot be killed.
  if (!child.kill()) child.once('spawn', () => child.kill());
}

/** From here on they talk to each other without main. */
export function joinByPort(child: UtilityProcess, page: WebContents, name: PortName): void {
  const { port1, port2 } = new MessageChannelMain();
  child.postMessage('port', [port1]);
  page.postMessage(name, null, [port2]);
}
