// A run that can be rewound. Playing on from the past repeats the logged edits at their steps, and so repeats the run.
// A new edit there starts another future: the old one is dropped, and the scene as it is now takes effect at once.
// Firing a cue by name comes from outside the run too, and so counts as an edit here.
import { clamp } from '../../app/maths/vectors';
import type { Lane } from '../../app/network/layout-types';
import { applyPatch, diffScenes, type ScenePatch } from '../../app/scene/patch';
import type { Scene } from '../../app/scene/types';
import { toSteps } from '../../app/signals/plan';
import type { Simulation } from '../run/simulation';
import { Keyframes, MEMORY_BYTES } from './keyframes';
import { MarkLog } from './marks';

export const PAST_STEPS = toSteps(30 * 60);
/** A keyframe is due after this much work, or so many times what the last one took to make, or this many steps. */
const GAP = { milliseconds: 40, perCopy: 20, steps: toSteps(30) };

export class Recording {
  readonly marks = new MarkLog();
  readonly keyframes: Keyframes;
  /** The furthest step that the run has reached. */
  end: number;
  /** The lanes after the last edit. */
  latestLanes: Lane[];
  /** The edits since the first keyframe, and the number of those before it. */
  private edits: ({ step: number } & ({ patch: ScenePatch } | { cueId: string }))[] = [];
  private latestScene: Scene;
  private editsForgotten = 0;
  private editsApplied = 0;
  private sought = -Infinity;
  private work = 0;
  private workPerGap = GAP.milliseconds;

  /** The clock, in milliseconds, decides only where keyframes lie. */
  constructor(
    readonly simulation: Simulation,
    private readonly now: () => number,
    mostBytes = MEMORY_BYTES,
  ) {
    this.end = this.present;
    this.latestLanes = simulation.world.network.lanes;
    this.latestScene = simulation.world.scene;
    this.keyframes = new Keyframes(mostBytes);
    this.marks.noteFirings(simulation.world);
  }

  get start(): number {
    return Math.max(this.keyframes.first?.step ?? this.end, this.end - PAST_STEPS);
  }

  /** Of the scene, that is. */
  get hasEditsAhead(): boolean {
    return this.edits.findLastIndex((edit) => 'patch' in edit) >= this.editsApplied - this.editsForgotten;
  }

  /** While it is, the run is between moments, and only `catchUp` moves it. */
  get isBehind(): boolean {
    return this.present < this.sought || this.nextEdit?.step === this.present;
  }

  /** One step or one logged edit, so that a long seek can be spread out. */
  catchUp(): void {
    const { simulation, nextEdit } = this;
    if (nextEdit?.step !== this.present) return simulation.step();
    if ('cueId' in nextEdit) simulation.fire(nextEdit.cueId);
    else simulation.edit(applyPatch(simulation.world.scene, nextEdit.patch));
    this.editsApplied++;
  }

  settle(): void {
    while (this.isBehind) this.catchUp();
  }

  /** `takeStep` may wrap the simulation's step in measurements. */
  step(takeStep = () => this.simulation.step()): void {
    this.settle();
    if (this.present < this.end) return takeStep();
    const { last } = this.keyframes;
    if (!last || this.work > this.workPerGap || this.present - last.step >= GAP.steps) this.keepKeyframe();
    this.timed(takeStep);
    this.end = this.present;
    this.marks.afterStep(this.simulation.world, this.start);
  }

  edit(scene: Scene, label = 'Edit'): void {
    this.settle();
    const { simulation, present } = this;
    if (present < this.end) this.dropFuture();
    const patch = diffScenes(simulation.world.scene, scene);
    this.timed(() => simulation.edit(scene));
    [this.latestScene, this.latestLanes] = [scene, simulation.world.network.lanes];
    if (present < 0) return;
    this.edits.push({ step: present, patch });
    this.editsApplied++;
    this.marks.afterEdit(simulation.world, label);
  }

  fire(cueId: string): void {
    this.settle();
    const { simulation, present } = this;
    if (this.hasEditsAhead) this.edit(this.latestScene);
    else if (present < this.end) this.dropFuture();
    this.timed(() => simulation.fire(cueId));
    if (present < 0) return;
    this.edits.push({ step: present, cueId });
    this.editsApplied++;
    this.marks.noteFirings(simulation.world);
  }

  /** Goes to the nearest keyframe. Catching up does the rest. */
  seek(step: number): void {
    if (this.end < 0) return;
    // The way back to the present is then a single restore.
    if (this.present === this.end && !this.nextEdit && !this.isKept) this.keepKeyframe();
    this.sought = clamp(step, this.start, this.end);
    const keyframe = this.keyframes.atOrBefore(this.sought);
    if (this.present <= this.sought && this.present >= keyframe.step && this.editsApplied >= keyframe.edits) return;
    this.simulation.restore(keyframe.snapshot);
    this.editsApplied = keyframe.edits;
  }

  private get present(): number {
    return this.simulation.world.state.step;
  }

  private get nextEdit() {
    return this.edits.at(this.editsApplied - this.editsForgotten);
  }

  private get isKept(): boolean {
    const { last } = this.keyframes;
    return last?.step === this.present && last.edits === this.editsApplied;
  }

  private timed(action: () => void): void {
    const start = this.now();
    action();
    this.work += this.now() - start;
  }

  private keepKeyframe(): void {
    const { present: step, work, keyframes } = this;
    if (step < 0) return;
    const start = this.now();
    keyframes.add({ step, edits: this.editsApplied, work, snapshot: this.simulation.snapshot() }, step - PAST_STEPS);
    this.workPerGap = Math.max(GAP.milliseconds, GAP.perCopy * (this.now() - start));
    this.work = 0;
    this.edits.splice(0, keyframes.first!.edits - this.editsForgotten);
    this.editsForgotten = keyframes.first!.edits;
  }

  private dropFuture(): void {
    this.end = this.sought = this.present;
    this.edits.length = this.editsApplied - this.editsForgotten;
    this.work = this.keyframes.cutAfter(this.end);
    this.marks.cutAfter(this.simulation.world);
  }
}
