import { ipcRenderer } from 'electron';

declare const window: { postMessage(message: string, origin: string, ports: unknown[]): void };

// A port cannot cross the context bridge, but a window message can carry one.
ipcRenderer.on('simulation-port', ({ ports }) => window.postMessage('simulation-port', '/', ports));
