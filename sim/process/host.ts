// The simulation's end of the protocol. It keeps the run in step with the wall clock, in slices short enough for
// messages to get through, and the pace changes only when steps are taken, never what they do.
import { createScene } from '../../app/scene/complete';
import { applyPatch, type ScenePatch } from '../../app/scene/patch';
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import { Observer } from '../measures/observer';
import { STEP_SECONDS } from '../protocol/frame';
import type { FromSimulation, PlayState, ToSimulation } from '../protocol/messages';
import { Recording } from '../rewind/recording';
import type { Searchers } from '../routing/searchers';
import { Simulation } from '../run/simulation';
import { SLICE_MS, type Clock } from './clock';
import { FrameFeed } from './frame-feed';
import { ProblemWatch } from './problem-watch';
import type { ShapeReader } from './shape-store';

/** A run that cannot keep up slows down, and does not race afterwards. */
const LONGEST_CATCH_UP_MS = 250;
/** Nobody can follow traffic that is skipping ahead, so frames only show how far it has got. */
const SKIPPING_FRAME_GAP_MS = 200;

export class Host {
  scene = createScene();
  private revision = 0;
  private recording: Recording | undefined;
  private seekSerial = 0;
  private hasJumped = false;
  private isEditUnseen = false;
  private state: PlayState = 'stopped';
  private run = 0;
  private speed = 1;
  private stepsAsked = 0;
  private readonly observer = new Observer();
  private readonly frames: FrameFeed;
  private readonly problems: ProblemWatch;
  private nextStepAt = 0;
  private cancelTick: (() => void) | undefined;

  constructor(
    private readonly send: (message: FromSimulation) => void,
    private readonly clock: Clock,
    private readonly searchers?: Searchers,
    fileExists?: (file: string) => boolean,
    readShape?: ShapeReader,
  ) {
    this.problems = new ProblemWatch((problems) => send({ type: 'problems', problems }), clock, fileExists, readShape);
    this.frames = new FrameFeed(clock, this.observer);
  }

  receive(message: ToSimulation): void {
    switch (message.type) {
      case 'edit':
        this.edit(message.patch, message.revision, message.label);
        this.problems.noteEdit(this.scene, message.terrain);
        break;
      case 'state':
        if (message.state === 'stopped') this.forgetRun();
        if (message.state !== this.state) this.stepsAsked = 0;
        ({ state: this.state, run: this.run } = message);
        if (this.state !== 'stopped')
          this.recording ??= new Recording(new Simulation(this.scene, this.searchers), this.clock.now);
        this.nextStepAt = this.clock.now();
        break;
      case 'model-changed':
        this.problems.noteModelChange(message.file, message.isRead);
        break;
      case 'step':
        this.stepsAsked++;
        break;
      case 'skip':
        this.stepsAsked += toSteps(message.seconds);
        break;
      case 'fire':
        this.recording?.fire(message.cueId);
        if (this.recording) this.observer.noteEdit(this.recording.simulation.world);
        break;
      case 'seek':
        this.seek(message.time, message.serial);
        break;
      case 'speed':
        this.speed = message.speed;
        this.nextStepAt = this.clock.now();
        break;
      case 'overlay':
        this.observer.showOverlay(message.kind);
        break;
      case 'select':
        this.observer.select(message.objects, message.serial);
        break;
      case 'jams':
        this.observer.showJams(message.isWanted);
        break;
      case 'corridor':
        this.observer.showCorridor(message.tracks, message.serial);
        break;
      default:
        this.frames.receive(message);
    }
    this.frames.isDue ||= message.type !== 'frame-received';
    this.tickIn(0);
  }

  private edit(patch: ScenePatch, revision: number, label: string | undefined): void {
    this.scene = applyPatch(this.scene, patch);
    [this.revision, this.isEditUnseen] = [revision, true];
    const start = this.clock.now();
    this.recording?.edit(this.scene, label);
    if (this.recording) this.observer.noteEdit(this.recording.simulation.world);
    this.send({ type: 'edited', revision, milliseconds: this.clock.now() - start });
  }

  private seek(time: number, serial: number): void {
    this.recording?.seek(toSteps(time));
    [this.seekSerial, this.stepsAsked, this.hasJumped] = [serial, 0, true];
  }

  private forgetRun(): void {
    [this.recording, this.stepsAsked] = [undefined, 0];
    this.frames.forgetRun();
    this.observer.forgetRun();
  }

  private tickIn(milliseconds: number): void {
    this.cancelTick?.();
    this.cancelTick = this.clock.after(Math.max(0, milliseconds), () => this.tick());
  }

  private tick(): void {
    const { recording, clock } = this;
    if (!recording) return;
    const { simulation } = recording;
    const sliceEnd = clock.now() + SLICE_MS;
    if (simulation.time < 0) return this.warmUp(recording, sliceEnd);
    if (!this.catchUp(recording, sliceEnd)) return this.tickIn(0);
    // The step after an edit is a long one, and traffic is on the new roads before it.
    if (this.isEditUnseen) this.sendFrame(recording, 0);

    this.nextStepAt = Math.max(this.nextStepAt, clock.now() - LONGEST_CATCH_UP_MS);
    for (let now = clock.now(); now < sliceEnd; now = clock.now()) {
      if (this.stepsAsked > 0) [this.stepsAsked, this.nextStepAt] = [this.stepsAsked - 1, now];
      else if (this.state === 'playing' && now >= this.nextStepAt)
        this.nextStepAt += (1000 * STEP_SECONDS) / this.speed;
      else break;
      recording.step(() => this.observer.step(simulation));
      this.frames.isDue = true;
      if (!this.catchUp(recording, sliceEnd)) return this.tickIn(0);
    }
    const isSkipping = this.stepsAsked > STEPS_PER_SECOND;
    this.sendFrame(recording, isSkipping ? SKIPPING_FRAME_GAP_MS : 0);
    const readings = this.observer.read(simulation.world, clock.now);
    if (readings) this.send({ type: 'readings', readings, run: this.run });
    const nextStepAt = this.stepsAsked > 0 ? 0 : this.state === 'playing' ? this.nextStepAt : Infinity;
    const wakeAt = Math.min(nextStepAt, this.frames.nextAt, this.observer.wakeAt);
    if (wakeAt < Infinity) this.tickIn(wakeAt - clock.now());
  }

  /** If one is due, and has been for `delay` milliseconds. */
  private sendFrame(recording: Recording, delay: number): void {
    if (this.frames.nextAt + delay > this.clock.now()) return;
    this.isEditUnseen = false;
    this.frames.send(recording, this.revision, this.seekSerial, (frame) =>
      this.send({ type: 'frame', frame, run: this.run }),
    );
  }

  /** Returns whether the run has got to where it should be. */
  private catchUp(recording: Recording, sliceEnd: number): boolean {
    while (recording.isBehind) {
      if (this.clock.now() >= sliceEnd) return false;
      recording.catchUp();
    }
    if (this.hasJumped) {
      this.hasJumped = false;
      this.nextStepAt = this.clock.now() + (1000 * STEP_SECONDS) / this.speed;
      this.frames.noteJump();
      this.observer.noteJump(recording.simulation.world);
    }
    return true;
  }

  private warmUp(recording: Recording, sliceEnd: number): void {
    const { simulation } = recording;
    while (simulation.time < 0 && this.clock.now() < sliceEnd) recording.step();
    const progress = 1 + simulation.time / Math.max(this.scene.settings.warmUp, -simulation.time);
    if (simulation.time < 0) this.send({ type: 'warming-up', progress, run: this.run });
    this.nextStepAt = this.clock.now();
    this.tickIn(0);
  }
}
