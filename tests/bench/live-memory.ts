// What each of the editor's processes holds once its garbage is collected. Resident memory cannot show a leak: it also
// follows how much room V8 and the allocator happen to keep in hand.
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect } from '@playwright/test';
import { PROJECT, type Editor } from '../e2e/support/editor';

// Arrays are freed in the background, which the second collection waits for.
const COLLECTED_BYTES = `(() => {
  process.getBuiltinModule('v8').setFlagsFromString('--expose-gc');
  const collect = process.getBuiltinModule('vm').runInNewContext('gc');
  collect();
  collect();
  const { heapUsed, external } = process.memoryUsage();
  return heapUsed + external;
})()`;

// The entry itself must not hear the question.
const ANSWERING_ENTRY = `
  import '${pathToFileURL(join(PROJECT, 'out/sim/entry.js'))}';
  const emit = process.parentPort.emit.bind(process.parentPort);
  process.parentPort.emit = (type, event) =>
    event?.data === 'memory' ? event.ports[0].postMessage(${COLLECTED_BYTES}) : emit(type, event);`;

/** Restarts the simulation's process inside a module, written to `folder`, that will say how much it holds. */
export async function probeSimulation(editor: Editor, folder: string) {
  const entry = join(folder, 'entry.mjs');
  writeFileSync(entry, ANSWERING_ENTRY);
  await editor.app.evaluate(({ utilityProcess }, entry) => {
    const { fork } = utilityProcess;
    utilityProcess.fork = (_, ...rest) => {
      utilityProcess.fork = fork;
      return (globalThis.simulation = fork(entry, ...rest));
    };
  }, entry);
  await expect.poll(() => editor.pidOf('simulation')).toBeDefined();
  process.kill((await editor.pidOf('simulation'))!, 'SIGKILL');
  await expect.poll(() => editor.app.evaluate(() => globalThis.simulation?.pid), { timeout: 30_000 }).toBeDefined();
}

/** Megabytes of heap and arrays. */
export async function liveMemory({ app, page }: Editor) {
  const session = await page.context().newCDPSession(page);
  await session.send('HeapProfiler.collectGarbage');
  const { usedSize, backingStorageSize, embedderHeapUsedSize } = await session.send('Runtime.getHeapUsage');
  await session.detach();
  const simulation = await app.evaluate(({ MessageChannelMain }) => {
    const { port1, port2 } = new MessageChannelMain();
    globalThis.simulation.postMessage('memory', [port1]);
    port2.start();
    return new Promise<number>((resolve) => port2.once('message', ({ data }) => resolve(data)));
  });
  const main = await app.evaluate((_, source) => (0, eval)(source), COLLECTED_BYTES);
  return {
    page: (usedSize + backingStorageSize + embedderHeapUsedSize) / 2 ** 20,
    simulation: simulation / 2 ** 20,
    main: main / 2 ** 20,
  };
}
