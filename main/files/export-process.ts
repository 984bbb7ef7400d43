// Compiles and writes one export, and replies. A large scene takes seconds, for which main would freeze the window.
import type { Reply } from '../../app/desktop/bridge';
import { exportScene } from '../../app/export/export';
import type { LastExport } from '../../app/export/options';
import type { Scene } from '../../app/scene/types';
import { viewOf } from '../../app/variants/views';
import { writeAtomically } from './disk';
import { holdsOtherWork, prepareScripts } from './export-outputs';

async function write(scene: Scene, { path, target, variantId, tolerance, csharp }: LastExport): Promise<void> {
  if (holdsOtherWork(path)) throw new Error(`${path} is not an export, so it is not replaced. Choose another name.`);
  const writeScripts = csharp ? prepareScripts(path, target) : undefined;
  const pieces = exportScene(viewOf(scene, variantId), target, tolerance);
  await writeAtomically(path, Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))));
  await writeScripts?.();
}

process.parentPort.once('message', async ({ data: { scene, job } }) => {
  let reply: Reply = { value: undefined };
  try {
    await write(scene, job);
  } catch (error) {
    reply = { error: (error as Error).message };
  }
  process.parentPort.postMessage(reply);
});
