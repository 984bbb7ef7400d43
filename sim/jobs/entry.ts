// The editor's background process: joins the job host to its port and to threads.
import { availableParallelism, constants, getPriority, setPriority } from 'node:os';
import type { ToJobs } from '../protocol/jobs';
import { trialPool } from '../threads/trial-pool';
import { JobHost } from './job-host';

/** One for the page and one for the preview. */
const CORES_LEFT_FREE = 2;

// Before any thread starts, since on Linux each takes its priority from the one that made it.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

process.parentPort.once('message', ({ ports: [port] }) => {
  const threads = Math.max(2, availableParallelism() - CORES_LEFT_FREE);
  const runner = trialPool(new URL('trial-thread.js', import.meta.url), threads);
  const host = new JobHost((message) => port.postMessage(message), runner);
  port.on('message', ({ data }: { data: ToJobs }) => void host.receive(data));
  port.on('close', () => process.exit());
  port.start();
});
