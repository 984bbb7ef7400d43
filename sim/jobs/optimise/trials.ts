// Runs plans on seeds, none twice, and keeps the job's progress.
import type { Scene } from '../../../app/scene/types';
import type { JobContext } from '../job';
import type { RunLength } from './budget';
import type { Run } from './judge';
import type { Plan } from './sites';

/** The first run's share of the bar, before it is known how many will follow. */
const FIRST_SHARE = 0.02;
const PIECES_BETWEEN_PAUSES = 100;

export class Trials {
  stage = 'Counting the traffic';
  private readonly known = new Map<string, Run>();
  /** The bar goes from this share, at this count, to its end at the total. */
  private bar = { share: 0, count: 0, total: 1 / FIRST_SHARE };

  constructor(
    private readonly sceneWith: (plan: Plan) => Scene,
    private readonly length: RunLength,
    private readonly context: Pick<JobContext<never>, 'runTrials' | 'report' | 'signal'>,
  ) {}

  get count(): number {
    return this.known.size;
  }

  /** Spreads what is left of the bar over the runs up to this count. */
  expect(total: number): void {
    this.bar = { share: Math.min(0.9, this.shareAt(this.count)), count: this.count, total };
  }

  /** By plan and seed. */
  async run(plans: Plan[], seeds: number[]): Promise<Run[][]> {
    const keys = plans.map((plan) => JSON.stringify(plan)).map((text) => seeds.map((seed) => `${seed} ${text}`));
    const fresh = new Map(
      plans.flatMap((plan, index) => {
        const scene = this.sceneWith(plan);
        const trials = seeds.map(
          (seed, at) => [keys[index][at], { scene, seed, ...this.length, bySignal: true }] as const,
        );
        return trials.filter(([key]) => !this.known.has(key));
      }),
    );
    const runs = await this.context.runTrials([...fresh.values()], (share) =>
      this.context.report({ share: this.shareAt(this.count + share * fresh.size), stage: this.stage }),
    );
    [...fresh.keys()].forEach((key, index) => this.known.set(key, runs[index] as Run));
    return keys.map((ofPlan) => ofPlan.map((key) => this.known.get(key)!));
  }

  /** Carries out work in this thread, which must stay free to hear of a cancel and to serve other jobs. */
  async finish<Result>(pieces: Generator<undefined, Result>): Promise<Result> {
    for (let done = 1; ; done++) {
      const next = pieces.next();
      if (next.done) return next.value;
      if (done % PIECES_BETWEEN_PAUSES === 0) await new Promise((resolve) => setTimeout(resolve));
      this.context.signal.throwIfAborted();
    }
  }

  private shareAt(count: number): number {
    const { bar } = this;
    return bar.share + (1 - bar.share) * Math.min(1, (count - bar.count) / (bar.total - bar.count));
  }
}
