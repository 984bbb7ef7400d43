// Measures a run for the editor, and paces the readings. It only ever reads the run.
import type { ObjectRef } from '../../app/scene/types';
import type { OverlayKind, Readings } from '../protocol/readings';
import type { Simulation } from '../run/simulation';
import type { World } from '../state/state';
import { readOverlay } from './overlay';
import { Recorder } from './recorder';

const READINGS_GAP_MS = 1000;

export class Observer {
  private overlay: OverlayKind | undefined;
  private selection: ObjectRef[] = [];
  private selectionSerial = 0;
  private ofScene: Recorder | undefined;
  private ofSelection: Recorder | undefined;
  private isDue = true;
  private nextAt = 0;

  /** When `read` next has something to do. */
  get wakeAt(): number {
    return this.isDue ? this.nextAt : Infinity;
  }

  showOverlay(kind: OverlayKind | undefined): void {
    this.overlay = kind;
    this.answerSoon();
  }

  select(objects: ObjectRef[], serial: number): void {
    [this.selection, this.selectionSerial] = [objects, serial];
    this.ofSelection = undefined;
    this.answerSoon();
  }

  noteEdit(): void {
    this.isDue = true;
  }

  forgetRun(): void {
    this.ofScene = this.ofSelection = undefined;
    this.answerSoon();
  }

  step(simulation: Simulation): void {
    const { world } = simulation;
    this.ofScene ??= new Recorder(world);
    if (this.selection.length > 0) this.ofSelection ??= new Recorder(world, this.selection);
    simulation.step();
    this.ofScene.afterStep(world);
    this.ofSelection?.afterStep(world);
    this.isDue = true;
  }

  read(world: World, revision: number, now: () => number): Readings | undefined {
    if (now() < this.wakeAt) return undefined;
    this.isDue = false;
    this.nextAt = now() + READINGS_GAP_MS;
    this.ofScene ??= new Recorder(world);
    return {
      revision,
      selectionSerial: this.selectionSerial,
      histories: { scene: this.ofScene.history, selection: this.ofSelection?.history },
      overlay: this.overlay && readOverlay(world, this.overlay),
      routes: undefined,
    };
  }

  private answerSoon(): void {
    this.isDue = true;
    this.nextAt = 0;
  }
}
