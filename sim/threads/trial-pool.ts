// Runs trials on worker threads, in the order asked. A trial depends on nothing but itself, so no result depends on
// how many threads there are.
import { Worker } from 'node:worker_threads';
import { diffScenes } from '../../app/scene/patch';
import type { Scene } from '../../app/scene/types';
import { inThisThread, type TrialRunner } from '../jobs/job';
import type { Measures, Trial } from '../jobs/trial';
import type { FromTrialThread, ToTrialThread } from './protocol';

const MOST_THREADS = 12;
/** Each thread compiles a network of its own, so a city gets fewer of them. */
const MOST_ROADS_IN_ALL = 20_000;
/** After this a thread gives back its memory. */
const LONGEST_IDLE_MS = 120_000;

interface Task {
  trial: Trial;
  signal: AbortSignal;
  onShare: (share: number) => void;
  resolve: (measures: Measures) => void;
  reject: (reason: unknown) => void;
}

/** `entry` is trial-entry.ts, as built. Threads start when they are needed, and idle ones keep no process alive. */
export function trialPool(entry: URL, count: number): TrialRunner {
  if (count === 0) return inThisThread;
  let threads: TrialThread[] = [];
  const waiting: Task[] = [];
  const heard = new WeakSet<AbortSignal>();

  function handOut(): void {
    threads = threads.filter(({ hasEnded }) => !hasEnded);
    while (waiting.length > 0) {
      const { scene } = waiting[0].trial;
      const room = Math.min(count, MOST_THREADS, Math.max(1, Math.floor(MOST_ROADS_IN_ALL / scene.roads.length)));
      if (threads.length < room && threads.every(({ task }) => task)) threads.push(new TrialThread(entry, handOut));
      const idle = threads.slice(0, room).find(({ task }) => !task);
      if (!idle) return;
      idle.begin(waiting.shift()!);
    }
  }

  function cancel(signal: AbortSignal): void {
    for (const task of waiting.splice(0)) {
      if (task.signal === signal) task.reject(signal.reason);
      else waiting.push(task);
    }
    for (const thread of threads) if (thread.task?.signal === signal) thread.stop();
  }

  return (trial, signal, onShare) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      if (!heard.has(signal)) signal.addEventListener('abort', () => cancel(signal));
      heard.add(signal);
      waiting.push({ trial, signal, onShare, resolve, reject });
      handOut();
    });
}

class TrialThread {
  task: Task | undefined;
  hasEnded = false;
  private scene: Scene | undefined;
  private readonly stopFlag = new Int32Array(new SharedArrayBuffer(4));
  private readonly worker: Worker;
  private retirement: NodeJS.Timeout | undefined;

  constructor(entry: URL, onFree: () => void) {
    this.worker = new Worker(entry, { workerData: this.stopFlag });
    this.worker.on('message', (message: FromTrialThread) => {
      if ('share' in message) return this.task?.onShare(message.share);
      if (message.measures) this.task?.resolve(message.measures);
      this.task = undefined;
      this.worker.unref();
      this.retirement = setTimeout(() => this.end(), LONGEST_IDLE_MS).unref();
      onFree();
    });
    this.worker.on('error', (error) => {
      this.task?.reject(new Error(`A trial run failed: ${error.message}`));
      this.end();
      onFree();
    });
  }

  begin(task: Task): void {
    const { scene, ...trial } = task.trial;
    this.task = task;
    clearTimeout(this.retirement);
    Atomics.store(this.stopFlag, 0, 0);
    this.worker.ref();
    this.worker.postMessage({ patch: diffScenes(this.scene, scene), trial } satisfies ToTrialThread);
    this.scene = scene;
  }

  /** It stays busy until it has noticed. */
  stop(): void {
    Atomics.store(this.stopFlag, 0, 1);
    this.task?.reject(this.task.signal.reason);
  }

  private end(): void {
    this.hasEnded = true;
    void this.worker.terminate();
  }
}
