import type { Desktop, PortName } from '../../app/desktop/bridge';

/** Put there by the preload. */
export const { desktop } = globalThis as unknown as { desktop: Desktop };

/** Hears of each port that joins the page to a process. Gives a function that ends the listening. */
export function onPort(name: PortName, take: (port: MessagePort) => void): () => void {
  const listener = ({ source, data, ports }: MessageEvent) => source === window && data === name && take(ports[0]);
  window.addEventListener('message', listener);
  return () => window.removeEventListener('message', listener);
}
