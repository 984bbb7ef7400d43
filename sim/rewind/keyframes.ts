// Snapshots of a run, from which any moment between them can be simulated again. They are spaced by the work that this
// takes. When they outgrow their memory the older ones thin out, and when that would make a seek too slow, the past
// gets shorter instead.
import type { Snapshot } from '../run/simulation';
import { bytesOf } from '../state/copy';

export const MEMORY_BYTES = 192 * 1024 * 1024;
const SLOWEST_SEEK_MS = 4000;
/** A gap at the far end of the past may be this many times as wide as one at the present. */
const WIDER_WHEN_OLD = 1.5;

export interface Keyframe {
  step: number;
  /** How many edits it includes. */
  edits: number;
  /** Milliseconds of simulating since the one before. */
  work: number;
  snapshot: Snapshot;
}

export class Keyframes {
  private readonly list: (Keyframe & { bytes: number })[] = [];

  constructor(private readonly mostBytes: number) {}

  get first(): Keyframe | undefined {
    return this.list[0];
  }

  get last(): Keyframe | undefined {
    return this.list.at(-1);
  }

  get bytes(): number {
    return this.list.reduce((sum, { bytes }) => sum + bytes, 0);
  }

  atOrBefore(step: number): Keyframe {
    return this.list.findLast((keyframe) => keyframe.step <= step)!;
  }

  /** Nothing before `oldestStep` is wanted any more. */
  add(keyframe: Keyframe, oldestStep: number): void {
    const { list } = this;
    const work = keyframe.work + (this.last?.step === keyframe.step ? list.pop()!.work : 0);
    list.push({ ...keyframe, work, bytes: bytesOf(keyframe.snapshot.state) });
    while (list.length > 1 && list[1].step <= oldestStep) list.shift();
    while (list.length > 2 && this.bytes > this.mostBytes) this.dropLeastUseful();
  }

  /** Returns an estimate of the work from the last one that is left up to `step`. */
  cutAfter(step: number): number {
    const [next] = this.list.splice(this.list.findLastIndex((keyframe) => keyframe.step <= step) + 1);
    const from = this.last!.step;
    return next ? (next.work * (step - from)) / (next.step - from) : 0;
  }

  private dropLeastUseful(): void {
    const { list } = this;
    const gapWithout = (index: number) => list[index].work + list[index + 1].work;
    const harm = (index: number) => gapWithout(index) / (WIDER_WHEN_OLD - ((WIDER_WHEN_OLD - 1) * index) / list.length);
    let least = 1;
    for (let index = 2; index < list.length - 1; index++) if (harm(index) < harm(least)) least = index;
    if (gapWithout(least) > SLOWEST_SEEK_MS) least = 0;
    list[least + 1].work = gapWithout(least);
    list.splice(least, 1);
  }
}
