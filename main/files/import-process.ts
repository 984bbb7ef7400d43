// Imports one map and replies. In a process of its own it holds nothing up, and can be stopped at any moment.
import type { ImportMessage } from './importer';
import { failure } from './disk';
import { importMapFile } from './map-file';

const post = (message: ImportMessage) => process.parentPort.postMessage(message);

process.parentPort.once('message', async ({ data: path }) => {
  try {
    post({ imported: await importMapFile(path, { onProgress: (stage, share) => post({ stage, share }) }) });
  } catch (error) {
    post({ error: failure('import', path, error).message });
  }
});
