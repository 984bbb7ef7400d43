// Hands searches to worker threads, and never waits for one: a job that is not back when it is due is run here, with
// the same answers. So a thread that is slow, still starting or dead costs only time.
import { availableParallelism } from 'node:os';
import { MessageChannel, receiveMessageOnPort, Worker } from 'node:worker_threads';
import { serialOf } from '../../app/network/memo';
import type { LiveCosts } from '../routing/search';
import { inThisThread, runJob, type Answers, type Job, type Searchers } from '../routing/searchers';
import type { FromThread, ToThread } from './protocol';

/** On a smaller graph a search takes less time than a message does. */
const FEWEST_NODES = 2000;
const MOST_JOBS_EACH = 6;
const MOST_GRAPHS = 6;
const MOST_THREADS = 3;

export const defaultThreads = (): number => Math.min(MOST_THREADS, availableParallelism() - 1);

/** `entry` is this folder's, as built. Threads start when they are first needed, and keep no process alive. */
export function threadPool(entry: URL, count: number, fewestNodes = FEWEST_NODES): Searchers {
  const threads: SearchThread[] = [];
  return (job) => {
    if (count === 0 || job.searches.every(({ segments }) => segments.nodes < fewestNodes)) return inThisThread(job);
    while (threads.length < count) threads.push(new SearchThread(entry));
    const idlest = threads.reduce((a, b) => (b.backlog() < a.backlog() ? b : a));
    return idlest.backlog() < MOST_JOBS_EACH ? idlest.begin(job) : inThisThread(job);
  };
}

class SearchThread {
  private readonly channel = new MessageChannel();
  /** By serial, where the answers to each job that is out will go. */
  private readonly out = new Map<number, { answers?: Answers }>();
  private serial = 0;
  private readonly graphs = new Set<number>();
  private live: LiveCosts | undefined;

  constructor(entry: URL) {
    const { port2 } = this.channel;
    const worker = new Worker(entry, { workerData: port2, transferList: [port2] });
    worker.on('error', (error) => console.error(`A routing thread failed: ${error.message}`));
    worker.unref();
  }

  /** Takes in the answers that have come, and counts the jobs that are still out. */
  backlog(): number {
    for (let mail; (mail = receiveMessageOnPort(this.channel.port1));) {
      const { serial, answers } = mail.message as FromThread;
      this.out.get(serial)!.answers = answers;
      this.out.delete(serial);
    }
    return this.out.size;
  }

  begin(job: Job): () => Answers {
    const searches = job.searches.map(({ segments, query }) => ({ graph: serialOf(segments), query }));
    const needed = new Map(job.searches.map(({ segments }) => [serialOf(segments), segments]));
    const graphs = new Map([...needed].filter(([graph]) => !this.graphs.has(graph)));
    const forgotten = this.graphs.size > MOST_GRAPHS ? [...this.graphs].filter((graph) => !needed.has(graph)) : [];
    for (const graph of forgotten) this.graphs.delete(graph);
    for (const graph of graphs.keys()) this.graphs.add(graph);
    const message: ToThread = { serial: ++this.serial, graphs, forgotten, searches };
    if (this.live !== job.live) message.live = this.live = job.live;
    const slot: { answers?: Answers } = {};
    this.out.set(message.serial, slot);
    this.channel.port1.postMessage(message);
    return () => {
      this.backlog();
      return slot.answers ?? runJob(job);
    };
  }
}
