// The background process's end of the protocol. Any number of jobs may run at once, and share the threads.
import { createScene } from '../../app/scene/complete';
import { applyPatch } from '../../app/scene/patch';
import type { FromJobs, JobProgress, ToJobs } from '../protocol/jobs';
import { jobContext, type Job, type TrialRunner } from './job';
import { createJobs } from './jobs';

/** Progress is passed on in steps of at least this, unless it brings news. */
const LEAST_PROGRESS = 0.01;

export class JobHost {
  private scene = createScene();
  private readonly jobs = createJobs();
  private readonly running = new Map<number, AbortController>();

  constructor(
    private readonly send: (message: FromJobs) => void,
    private readonly runner: TrialRunner,
  ) {}

  async receive(message: ToJobs): Promise<void> {
    const { id } = message;
    if (message.type === 'cancel') return this.running.get(id)?.abort();
    this.scene = applyPatch(this.scene, message.patch);
    const controller = new AbortController();
    const { signal } = controller;
    const tell = (news: FromJobs) => signal.aborted || this.send(news);
    let told: JobProgress | undefined;
    const report = (progress: JobProgress) => {
      const isNews = progress.stage !== told?.stage || progress.soFar !== undefined;
      if (!isNews && told && progress.share < told.share + LEAST_PROGRESS) return;
      told = progress;
      tell({ type: 'progress', id, progress });
    };
    this.running.set(id, controller);
    try {
      const job = this.jobs[message.name] as Job<unknown, unknown>;
      tell({ type: 'done', id, result: await job(this.scene, message.input, jobContext(this.runner, report, signal)) });
    } catch (error) {
      tell({ type: 'failed', id, error: (error as Error).message });
    }
    // A job that has failed may have left trials behind.
    controller.abort();
    this.running.delete(id);
  }
}
