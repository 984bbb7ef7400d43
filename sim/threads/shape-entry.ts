// A thread that reads one backdrop and ends, so that a large one never holds up the traffic.
import { parentPort, workerData } from 'node:worker_threads';
import { readShape } from './read-shape';

const shape = await readShape(workerData as string);
parentPort!.postMessage(shape, [shape.triangles.buffer, shape.index]);
