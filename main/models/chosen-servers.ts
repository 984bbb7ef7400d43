// The other computers on which models may be looked for: see app/desktop/servers.ts.
import type { UtilityProcess } from 'electron';
import { serverOf } from '../../app/desktop/servers';
import { readSettings, remember } from '../settings/settings';

const listeners = new Set<() => void>();

export const chosenServers = (): string[] => readSettings().servers;

/** For a file that the designer has picked. */
export function chooseServerOf(file: string): void {
  const server = serverOf(file);
  if (server === undefined) return;
  remember({ servers: [...new Set([...chosenServers(), server])] });
  for (const listener of listeners) listener();
}

/** The simulation's process looks at models too. */
export function shareServersWith(child: UtilityProcess): void {
  const send = () => child.postMessage({ servers: chosenServers() });
  listeners.add(send);
  child.once('exit', () => listeners.delete(send));
  send();
}
