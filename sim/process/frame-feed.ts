// The frames that go to the editor: what it has asked to see in them, what it has been told already, and when the next
// one may leave.
import { clamp } from '../../app/maths/vectors';
import type { Observer } from '../measures/observer';
import { TownWatch } from '../measures/town-watch';
import type { Frame } from '../protocol/frame';
import type { ToSimulation, ViewPlanes } from '../protocol/messages';
import type { Recording } from '../rewind/recording';
import { TimelineSent } from '../rewind/timeline-sent';
import { packBodies, packReport } from '../run/frames';
import { LightsSent } from '../run/signal-frames';
import { withWalkers } from '../walking/frames';
import type { Clock } from './clock';

const SHORTEST_GAP_MS = 15;
const LONGEST_GAP_MS = 60;
/** Frames of a whole city come less often, so that most of the time is left for steps. */
const GAP_PER_PACKING = 6;
const MOST_IN_FLIGHT = 2;

type ToFeed = Extract<ToSimulation, { type: 'watch' | 'signals' | 'places' | 'view' | 'frame-received' }>;

export class FrameFeed {
  /** Whether there is anything new to show. */
  isDue = false;
  private view: ViewPlanes | undefined;
  private watched: number | undefined;
  private signalIds: string[] = [];
  private town = new TownWatch();
  private lightsSent = new LightsSent();
  private timelineSent = new TimelineSent();
  private earliestAt = -Infinity;
  private inFlight = 0;

  constructor(
    private readonly clock: Clock,
    private readonly observer: Observer,
  ) {}

  get nextAt(): number {
    return this.isDue && this.inFlight < MOST_IN_FLIGHT ? this.earliestAt : Infinity;
  }

  receive(message: ToFeed): void {
    switch (message.type) {
      case 'watch':
        this.watched = message.vehicle;
        break;
      case 'signals':
        this.signalIds = message.ids;
        break;
      case 'places':
        this.town = new TownWatch(message.ids);
        break;
      case 'view':
        this.view = message.planes;
        break;
      case 'frame-received':
        this.inFlight--;
    }
  }

  noteJump(): void {
    this.lightsSent = new LightsSent();
    this.town = new TownWatch(this.town.placeIds);
  }

  forgetRun(): void {
    this.noteJump();
    this.timelineSent = new TimelineSent();
  }

  send(recording: Recording, revision: number, seekSerial: number, deliver: (frame: Frame) => void): void {
    const { view, watched, clock } = this;
    const { simulation } = recording;
    const { world } = simulation;
    const start = clock.now();
    const report = packReport(simulation, revision, watched, this.signalIds);
    report.town = this.town.report(world, watched);
    deliver({
      report,
      bodies: withWalkers(packBodies(world, view, watched), world, view, watched),
      lights: this.lightsSent.changes(world, view),
      timeline: this.timelineSent.changes(recording, seekSerial),
      corridor: this.observer.corridor?.takeNews(world),
    });
    this.inFlight++;
    this.isDue = false;
    const end = clock.now();
    this.earliestAt = end + clamp(GAP_PER_PACKING * (end - start), SHORTEST_GAP_MS, LONGEST_GAP_MS);
  }
}
