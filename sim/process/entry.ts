// The utility process: joins the host to its port and to real time.
import { existsSync } from 'node:fs';
import { isReachable, UNREACHABLE } from '../../app/desktop/servers';
import type { Scene } from '../../app/scene/types';
import type { ToSimulation } from '../protocol/messages';
import { defaultThreads, threadPool } from '../threads/pool';
import { shapeThread } from '../threads/shape-thread';
import type { Clock } from './clock';
import { serveExport } from './export';
import { Host } from './host';

const HEARTBEAT_MS = 500;

const clock: Clock = {
  now: () => performance.now(),
  after(milliseconds, action) {
    // A timer waits at least a millisecond, which would cap the top speed.
    if (milliseconds === 0) {
      const immediate = setImmediate(action);
      return () => clearImmediate(immediate);
    }
    const timer = setTimeout(action, milliseconds);
    return () => clearTimeout(timer);
  },
};

let knownScene: Scene | undefined;
let servers: string[] = [];

const modelExists = (file: string) => isReachable(file, servers) && existsSync(file);

process.parentPort.on('message', ({ data, ports }: Electron.MessageEvent) => {
  if (data === 'port') joinPage(ports[0]);
  else if ('servers' in data) servers = data.servers;
  else serveExport(data, knownScene, clock, (exported) => process.parentPort.postMessage({ exported }));
});

function joinPage(port: Electron.MessagePortMain): void {
  const searchers = threadPool(new URL('thread.js', import.meta.url), defaultThreads());
  const readInThread = shapeThread(new URL('shape-thread.js', import.meta.url));
  const readShape = (file: string) =>
    isReachable(file, servers) ? readInThread(file) : Promise.reject(new Error(`It ${UNREACHABLE}.`));
  const host = new Host((message) => port.postMessage(message), clock, searchers, modelExists, readShape);
  port.on('message', ({ data }: { data: ToSimulation }) => {
    host.receive(data);
    knownScene = host.scene;
    // The watchdog must know of a city before it is compiled.
    if (data.type === 'edit') process.parentPort.postMessage({ roads: host.scene.roads.length });
  });
  port.start();
}

setInterval(() => process.parentPort.postMessage('alive'), HEARTBEAT_MS);
