// Measures a run for the editor, and paces the readings. It only ever reads the run.
import type { ObjectRef } from '../../app/scene/types';
import type { OverlayKind, Readings } from '../protocol/readings';
import type { Simulation } from '../run/simulation';
import type { World } from '../state/state';
import { readOverlay } from './overlay';
import { Recorder } from './recorder';
import { RouteSurvey } from './route-survey';

const READINGS_GAP_MS = 1000;
const SURVEY_SLICE_MS = 3;

export class Observer {
  private overlay: OverlayKind | undefined;
  private selection: ObjectRef[] = [];
  private selectionSerial = 0;
  private ofScene: Recorder | undefined;
  private ofSelection: Recorder | undefined;
  private survey: RouteSurvey | undefined;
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
    this.ofSelection = this.survey = undefined;
    this.answerSoon();
  }

  noteEdit(): void {
    this.isDue = true;
  }

  forgetRun(): void {
    this.ofScene = this.ofSelection = this.survey = undefined;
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
    // One that an edit has overtaken is given up, so that a long drag does not hold back the other readings.
    const isOvertaken = this.survey !== undefined && this.survey.network !== world.network;
    if (!isOvertaken && !this.advanceSurvey(world, now)) return undefined;
    const routes = isOvertaken ? undefined : this.survey?.found;
    this.survey = undefined;
    this.isDue = isOvertaken;
    this.nextAt = now() + READINGS_GAP_MS;
    this.ofScene ??= new Recorder(world);
    return {
      revision,
      selectionSerial: this.selectionSerial,
      histories: { scene: this.ofScene.history, selection: this.ofSelection?.history },
      overlay: this.overlay && readOverlay(world, this.overlay),
      routes,
    };
  }

  /** True when it is done, or none is needed. */
  private advanceSurvey(world: World, now: () => number): boolean {
    const ways = this.selection.filter(({ kind }) => kind === 'roads' || kind === 'paths');
    if (ways.length === 0) return true;
    this.survey ??= new RouteSurvey(world, ways);
    const sliceEnd = now() + SURVEY_SLICE_MS;
    while (!this.survey.advance(world)) if (now() >= sliceEnd) return false;
    return true;
  }

  private answerSoon(): void {
    this.isDue = true;
    this.nextAt = 0;
  }
}
