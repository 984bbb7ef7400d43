import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import type { ShapeReader } from '../process/shape-store';

export const shapeThread =
  (script: URL): ShapeReader =>
  async (file) => {
    const [shape] = await once(new Worker(script, { workerData: file }), 'message');
    return shape;
  };
