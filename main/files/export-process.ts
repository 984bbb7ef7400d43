// Compiles and writes one export, and replies. A large scene takes seconds, for which main would freeze the window.
import type { Reply } from '../../app/desktop/bridge';
import { exportScene } from '../../app/export/export';
import { viewOf } from '../../app/variants/views';
import { writeAtomically } from './disk';

process.parentPort.once('message', async ({ data: { scene, target, path, variantId } }) => {
  let reply: Reply = { value: undefined };
  try {
    const pieces = exportScene(viewOf(scene, variantId), target);
    await writeAtomically(path, Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))));
  } catch (error) {
    reply = { error: (error as Error).message };
  }
  process.parentPort.postMessage(reply);
});
