import type { State } from './state';

/** Roughly what the runtime spends on an object, and on each thing that it holds. */
const BYTES = { object: 64, field: 12 };

/** Routes are never changed, so copies share them: they would take longer to clone than all the rest. */
export function copyState(state: State): State {
  const { routing, walking } = state;
  const copy: State = structuredClone({
    ...state,
    routing: { ...routing, routes: [] },
    walking: { ...walking, routes: [] },
  });
  copy.routing.routes = routing.routes.slice();
  copy.walking.routes = walking.routes.slice();
  return copy;
}

/** An estimate, in which what is shared counts in full. */
export function bytesOf(data: unknown): number {
  if (typeof data !== 'object' || data === null) return BYTES.field;
  if (ArrayBuffer.isView(data)) return 2 * BYTES.object + data.byteLength;
  let bytes = BYTES.object;
  for (const value of data instanceof Map ? data.values() : Object.values(data)) bytes += bytesOf(value);
  return bytes;
}
