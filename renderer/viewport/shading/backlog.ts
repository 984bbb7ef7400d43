// Builds meshes a few milliseconds at a time, between frames, so that no view or edit holds up the interface.
import { invalidate } from '@react-three/fiber';
import type { Gradual } from '../../../app/meshes/gradual';

/** An edit is given this long to show in its own frame. */
const EDIT_MS = 10;
const SLICE_MS = 8;

export class Backlog {
  /** Set when something is finished; its owner clears it. */
  hasNews = false;
  private jobs: Gradual<unknown>[] = [];
  private timer: number | undefined;

  /** Takes the place of all earlier work. The most urgent comes first. */
  replace(jobs: Gradual<unknown>[], isEdit: boolean): void {
    this.jobs = jobs.filter(({ isDone }) => !isDone).reverse();
    this.work(isEdit ? EDIT_MS : 0);
  }

  private work(milliseconds: number): void {
    const deadline = performance.now() + milliseconds;
    while (this.jobs.length > 0 && performance.now() < deadline) {
      if (this.jobs.at(-1)!.advance()) continue;
      this.jobs.pop();
      this.hasNews = true;
    }
    if (this.jobs.length === 0) return;
    this.timer ??= window.setTimeout(() => {
      this.timer = undefined;
      this.work(SLICE_MS);
      if (this.hasNews) invalidate();
    });
  }
}
