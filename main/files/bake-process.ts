// Bakes one scene and replies with the bytes. It writes nothing itself, so it can be stopped at any moment.
import { viewOf } from '../../app/variants/views';
import { bake } from '../../sim/bake/bake';
import { modelReader } from '../models/read-model';
import type { BakeMessage } from './baker';

const post = (message: BakeMessage) => process.parentPort.postMessage(message);

process.parentPort.once('message', async ({ data: { scene, sources, options, variantId } }) => {
  let percent = 0;
  function onProgress(share: number): void {
    if (100 * share >= percent + 1) post({ share: (percent = Math.floor(100 * share)) / 100 });
  }
  try {
    post({ baked: await bake(viewOf(scene, variantId), options, { readModel: modelReader(sources), onProgress }) });
  } catch (error) {
    post({ error: (error as Error).message });
  }
});
