// Compiles one export and replies. A large scene takes seconds, for which main would freeze the window.
import type { Reply } from '../../app/desktop/bridge';
import { exportScene } from '../../app/export/export';

process.parentPort.once('message', ({ data: { scene, target } }) => {
  let reply: Reply;
  try {
    reply = { value: exportScene(scene, target) };
  } catch (error) {
    reply = { error: (error as Error).message };
  }
  process.parentPort.postMessage(reply);
});
