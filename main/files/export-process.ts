// Compiles and writes exports, and replies to each. A large scene takes seconds, for which main would freeze the window.
import type { Reply } from '../../app/desktop/bridge';
import { exportScene } from '../../app/export/export';
import type { LastExport } from '../../app/export/options';
import { compileScene } from '../../app/network/compile';
import { shareRecords } from '../../app/scene/share-records';
import type { Scene } from '../../app/scene/types';
import { asView, viewOf } from '../../app/variants/views';
import { writeAtomically } from './disk';
import type { ExportRequest } from './export-runner';
import { prepareScripts } from './export-scripts';
import { holdsOtherWork } from './other-work';

let latest: Scene | undefined;

async function serve({ scene, variantId, job }: ExportRequest): Promise<void> {
  latest = asView(shareRecords(latest, viewOf(scene, variantId)), scene, variantId);
  if (job) await write(latest, job);
  else compileScene(latest);
}

async function write(scene: Scene, { path, target, tolerance, csharp }: LastExport): Promise<void> {
  if (holdsOtherWork(path, 'export'))
    throw new Error(`${path} is not an export, so it is not replaced. Choose another name.`);
  const writeScripts = csharp ? prepareScripts(path, target) : undefined;
  const pieces = exportScene(scene, target, tolerance);
  await writeAtomically(path, Buffer.concat(Array.from(pieces, (piece) => Buffer.from(piece))));
  await writeScripts?.();
}

process.parentPort.on('message', async ({ data: request }: { data: ExportRequest }) => {
  let reply: Reply = { value: undefined };
  try {
    await serve(request);
  } catch (error) {
    reply = { error: (error as Error).message };
  }
  if (request.job) process.parentPort.postMessage(reply);
});
