// What each signal's lights showed when it was last in view.
import type { LightChanges } from '../../sim/protocol/frame';

const shown = new Map<string, Uint8Array>();
const listeners = new Set<(changedIds: string[]) => void>();

/** One light per movement, indexed by `movementIndex`. */
export const liveLights = (signalId: string): Uint8Array | undefined => shown.get(signalId);

export function onLights(listener: (changedIds: string[]) => void): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function acceptLights({ signalIds, ends, lights }: LightChanges): void {
  signalIds.forEach((id, index) => shown.set(id, lights.slice(ends[index - 1] ?? 0, ends[index])));
  if (signalIds.length > 0) listeners.forEach((listener) => listener(signalIds));
}

export function clearLights(): void {
  const ids = [...shown.keys()];
  shown.clear();
  if (ids.length > 0) listeners.forEach((listener) => listener(ids));
}
