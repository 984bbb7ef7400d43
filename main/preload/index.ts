// The page's whole view of the desktop: the named requests of app/desktop/bridge.ts and nothing else.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { PORT_NAMES, REQUESTS, type Desktop, type Reply, type Requests } from '../../app/desktop/bridge';

declare const window: { postMessage(message: string, origin: string, ports: unknown[]): void };

async function request(name: string, ...args: unknown[]): Promise<unknown> {
  const reply: Reply = await ipcRenderer.invoke(name, ...args);
  if ('error' in reply) throw new Error(reply.error);
  return reply.value;
}

const requests = Object.fromEntries(REQUESTS.map((name) => [name, (...args: unknown[]) => request(name, ...args)]));

contextBridge.exposeInMainWorld('desktop', {
  ...(requests as unknown as Pick<Desktop, keyof Requests>),
  acceptDrop: (file) => request('acceptDrop', webUtils.getPathForFile(file as File)) as Promise<string>,
  nameModels: (files) => void ipcRenderer.sendSync('nameModels', files),
  onEvent: (listener) => void ipcRenderer.on('event', (_source, event) => listener(event)),
} satisfies Desktop);

// A port cannot cross the context bridge, but a window message can carry one.
for (const name of PORT_NAMES) ipcRenderer.on(name, ({ ports }) => window.postMessage(name, '/', ports));
