// What `import … from 'greenwave'` gives. Its declarations are made from this file and types.ts alone.
import { TRACE_HEADER as HEADER } from '../run/trace';
import { LiveTraffic } from './live-traffic';
import { sceneToRun } from './load';
import { paintedTriangles } from './triangles';
import type { LoadOptions, Look, SceneSource, Traffic, Triangles } from './types.js';

export type * from './types.js';

/** The first line of a trace. */
export const TRACE_HEADER: string = HEADER;

/** Reads and compiles a scene, and runs its warm-up. A faulty one throws an error that gives the place and the cause. */
export function loadTraffic(scene: SceneSource, options: LoadOptions = {}): Traffic {
  return new LiveTraffic(sceneToRun(scene, options));
}

/** The editor's own shape for a body or a parked car, at its size and in its paint. It stands on y = 0, facing +Z. */
export function trianglesOf(look: Look): Triangles {
  return paintedTriangles(look);
}
