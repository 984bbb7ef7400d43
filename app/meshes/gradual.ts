import { sameItems } from '../scene/list-changes';

/** Work that pauses at each `yield`, so that it can be spread over frames. */
export type Job<Result> = Generator<undefined, Result, undefined>;

/** Something that is made a little at a time, and again when its inputs change. Meanwhile it keeps its last value. */
export class Gradual<Value> {
  value: Value | undefined;
  private inputs: readonly unknown[] = [];
  private job: Job<Value> | undefined;

  get isDone(): boolean {
    return this.job === undefined;
  }

  request(inputs: readonly unknown[], start: () => Job<Value>): void {
    if (!sameItems(inputs, this.inputs)) this.begin(start());
    this.inputs = inputs;
  }

  /** Drops the work in hand, if there is any. */
  protected begin(job: Job<Value>): void {
    this.job = job;
  }

  /** Does one step, and tells whether there are more. */
  advance(): boolean {
    const step = this.job?.next();
    if (step?.done) [this.value, this.job] = [step.value, undefined];
    return !this.isDone;
  }
}
