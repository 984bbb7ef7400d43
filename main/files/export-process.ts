// Compiles and writes one export, and replies. A large scene takes seconds, for which main would freeze the window.
import type { Reply } from '../../app/desktop/bridge';
import { exportScene } from '../../app/export/export';
import { writeAtomically } from './disk';

process.parentPort.once('message', async ({ data: { scene, target, path } }) => {
  let reply: Reply = { value: undefined };
  try {
    await writeAtomically(path, Buffer.concat(Array.from(exportScene(scene, target), (piece) => Buffer.from(piece))));
  } catch (error) {
    reply = { error: (error as Error).message };
  }
  process.parentPort.postMessage(reply);
});
