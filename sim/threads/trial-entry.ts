// A worker thread that runs trials. It keeps its scene, and so its compiled network, from one to the next.
import { parentPort, workerData } from 'node:worker_threads';
import { createScene } from '../../app/scene/complete';
import { applyPatch } from '../../app/scene/patch';
import { runTrial } from '../jobs/trial';
import type { FromTrialThread, ToTrialThread } from './protocol';

const PROGRESS_GAP_MS = 100;

/** Set to 1 to end the trial. It is shared memory, since a busy thread hears no message. */
const stopFlag = workerData as Int32Array;
const stopped = new Error('The trial was stopped.');
const tell = (message: FromTrialThread) => parentPort!.postMessage(message);
let scene = createScene();

parentPort!.on('message', ({ patch, trial }: ToTrialThread) => {
  scene = applyPatch(scene, patch);
  let toldAt = performance.now();
  try {
    const measures = runTrial({ ...trial, scene }, (share) => {
      if (Atomics.load(stopFlag, 0)) throw stopped;
      if (performance.now() < toldAt + PROGRESS_GAP_MS) return;
      toldAt = performance.now();
      tell({ share });
    });
    tell({ measures });
  } catch (error) {
    if (error !== stopped) throw error;
    tell({ measures: undefined });
  }
});
