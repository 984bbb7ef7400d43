// The simulation's end of the protocol. It keeps the run in step with the wall clock, in slices short enough for
// messages to get through, and the pace changes only when steps are taken, never what they do.
import { clamp } from '../../app/maths/vectors';
import { findProblems } from '../../app/problems/find-problems';
import { createScene } from '../../app/scene/complete';
import { applyPatch, type ScenePatch } from '../../app/scene/patch';
import { toSteps } from '../../app/signals/plan';
import { Observer } from '../measures/observer';
import { TownWatch } from '../measures/town-watch';
import { STEP_SECONDS } from '../protocol/frame';
import type { FromSimulation, PlayState, ToSimulation, ViewPlanes } from '../protocol/messages';
import { Recording } from '../rewind/recording';
import { TimelineSent } from '../rewind/timeline-sent';
import { packBodies, packReport } from '../run/frames';
import { LightsSent } from '../run/signal-frames';
import type { Searchers } from '../routing/searchers';
import { Simulation } from '../run/simulation';
import { withWalkers } from '../walking/frames';

const SLICE_MS = 12;
const SHORTEST_FRAME_GAP_MS = 15;
const LONGEST_FRAME_GAP_MS = 60;
/** Frames of a whole city come less often, so that most of the time is left for steps. */
const GAP_PER_PACKING = 6;
const MOST_FRAMES_IN_FLIGHT = 2;
/** A run that cannot keep up slows down, and does not race afterwards. */
const LONGEST_CATCH_UP_MS = 250;
const PROBLEMS_DELAY_MS = 150;

export interface Clock {
  /** Milliseconds. */
  now: () => number;
  /** Returns a function that cancels it. */
  after: (milliseconds: number, action: () => void) => () => void;
}

export class Host {
  scene = createScene();
  private revision = 0;
  private recording: Recording | undefined;
  private seekSerial = 0;
  private hasJumped = false;
  private timelineSent = new TimelineSent();
  private state: PlayState = 'stopped';
  private run = 0;
  private speed = 1;
  private stepsAsked = 0;
  private view: ViewPlanes | undefined;
  private watched: number | undefined;
  private signalIds: string[] = [];
  private lightsSent = new LightsSent();
  private town = new TownWatch();
  private readonly observer = new Observer();
  private nextStepAt = 0;
  private earliestFrameAt = -Infinity;
  private framesInFlight = 0;
  private isFrameDue = false;
  private cancelTick: (() => void) | undefined;
  private cancelProblems: (() => void) | undefined;

  constructor(
    private readonly send: (message: FromSimulation) => void,
    private readonly clock: Clock,
    private readonly searchers?: Searchers,
    private readonly fileExists?: (file: string) => boolean,
  ) {}

  receive(message: ToSimulation): void {
    switch (message.type) {
      case 'edit':
        this.edit(message.patch, message.revision, message.label);
        break;
      case 'state':
        if (message.state === 'stopped') this.forgetRun();
        ({ state: this.state, run: this.run } = message);
        if (this.state !== 'stopped')
          this.recording ??= new Recording(new Simulation(this.scene, this.searchers), this.clock.now);
        this.nextStepAt = this.clock.now();
        break;
      case 'step':
        this.stepsAsked++;
        break;
      case 'seek':
        this.seek(message.time, message.serial);
        break;
      case 'speed':
        this.speed = message.speed;
        this.nextStepAt = this.clock.now();
        break;
      case 'watch':
        this.watched = message.vehicle;
        break;
      case 'signals':
        this.signalIds = message.ids;
        break;
      case 'places':
        this.town = new TownWatch(message.ids);
        break;
      case 'overlay':
        this.observer.showOverlay(message.kind);
        break;
      case 'select':
        this.observer.select(message.objects, message.serial);
        break;
      case 'corridor':
        this.observer.showCorridor(message.tracks, message.serial);
        break;
      case 'view':
        this.view = message.planes;
        break;
      case 'frame-received':
        this.framesInFlight--;
    }
    this.isFrameDue ||= message.type !== 'frame-received';
    this.tickIn(0);
  }

  private edit(patch: ScenePatch, revision: number, label: string | undefined): void {
    this.scene = applyPatch(this.scene, patch);
    this.revision = revision;
    const start = this.clock.now();
    this.recording?.edit(this.scene, label);
    if (this.recording) this.observer.noteEdit(this.recording.simulation.world);
    this.send({ type: 'edited', revision, milliseconds: this.clock.now() - start });
    this.cancelProblems?.();
    this.cancelProblems = this.clock.after(PROBLEMS_DELAY_MS, () =>
      this.send({ type: 'problems', problems: findProblems(this.scene, this.fileExists) }),
    );
  }

  private seek(time: number, serial: number): void {
    this.recording?.seek(toSteps(time));
    [this.seekSerial, this.stepsAsked, this.hasJumped] = [serial, 0, true];
  }

  private forgetRun(): void {
    [this.recording, this.stepsAsked] = [undefined, 0];
    this.timelineSent = new TimelineSent();
    this.lightsSent = new LightsSent();
    this.town = new TownWatch(this.town.placeIds);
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

    this.nextStepAt = Math.max(this.nextStepAt, clock.now() - LONGEST_CATCH_UP_MS);
    for (let now = clock.now(); now < sliceEnd; now = clock.now()) {
      if (this.stepsAsked > 0) this.stepsAsked--;
      else if (this.state === 'playing' && now >= this.nextStepAt)
        this.nextStepAt += (1000 * STEP_SECONDS) / this.speed;
      else break;
      recording.step(() => this.observer.step(simulation));
      this.isFrameDue = true;
      if (!this.catchUp(recording, sliceEnd)) return this.tickIn(0);
    }
    if (this.nextFrameAt() <= clock.now()) this.sendFrame(recording);
    const readings = this.observer.read(simulation.world, clock.now);
    if (readings) this.send({ type: 'readings', readings, run: this.run });
    const nextStepAt = this.stepsAsked > 0 ? 0 : this.state === 'playing' ? this.nextStepAt : Infinity;
    const wakeAt = Math.min(nextStepAt, this.nextFrameAt(), this.observer.wakeAt);
    if (wakeAt < Infinity) this.tickIn(wakeAt - clock.now());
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
      this.lightsSent = new LightsSent();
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

  private nextFrameAt(): number {
    const canSend = this.isFrameDue && this.framesInFlight < MOST_FRAMES_IN_FLIGHT;
    return canSend ? this.earliestFrameAt : Infinity;
  }

  private sendFrame(recording: Recording): void {
    const { simulation } = recording;
    const start = this.clock.now();
    const report = packReport(simulation, this.revision, this.watched, this.signalIds);
    report.town = this.town.report(simulation.world, this.watched);
    const vehicles = packBodies(simulation.world, this.view, this.watched);
    const bodies = withWalkers(vehicles, simulation.world, this.view, this.watched);
    const lights = this.lightsSent.changes(simulation.world, this.view);
    const timeline = this.timelineSent.changes(recording, this.seekSerial);
    const corridor = this.observer.corridor?.takeNews(simulation.world);
    this.send({ type: 'frame', frame: { report, bodies, lights, timeline, corridor }, run: this.run });
    this.framesInFlight++;
    this.isFrameDue = false;
    const end = this.clock.now();
    this.earliestFrameAt = end + clamp(GAP_PER_PACKING * (end - start), SHORTEST_FRAME_GAP_MS, LONGEST_FRAME_GAP_MS);
  }
}
