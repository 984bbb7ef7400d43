// Records one direction of a corridor: where its vehicles are each second, and what its lights show at each step.
import type { LaneNetwork } from '../../app/network/types';
import { addBand, type Band } from '../../app/signals/bands';
import { movementIndex } from '../../app/signals/movements';
import { STEPS_PER_SECOND, toSteps } from '../../app/signals/plan';
import { ordersComing } from '../cues/coming';
import { CORRIDOR_SECONDS, recent, type Slice, type CorridorTrack, type TrackNews } from '../protocol/corridor';
import { forecast } from '../signals/forecast';
import { colourOf } from '../signals/lights';
import type { World } from '../state/state';
import { NONE } from '../state/table';

const COLOURS = ['red', 'yellow', 'green'] as const;
/** Vehicles are followed this far past each end, so that their lines reach the diagram's edge. */
const MARGIN = 30;
/** A change of lane on a bend can set a nose back a little. Further back, it has come round a loop. */
const LONGEST_SETBACK = 5;

/** The track in one network. An edit may have taken some of it away. */
function locate({ lanes, signals }: CorridorTrack, network: LaneNetwork) {
  const byKey = new Map(lanes.map((lane) => [lane.key, lane]));
  const found: (CorridorTrack['lanes'][number] & { index: number })[] = [];
  network.lanes.forEach(({ key }, index) => byKey.has(key) && found.push({ ...byKey.get(key)!, index }));
  const lights = signals.map(({ id, from, to }) => {
    const index = network.signals.findIndex((plan) => plan.id === id);
    const plan = network.signals[index];
    if (index < 0 || !plan.arms.includes(from) || !plan.arms.includes(to)) return undefined;
    return { index, plan, movement: movementIndex(from, to, plan.arms) };
  });
  return { network, lanes: found, lights };
}

export class TrackRecorder {
  private located: ReturnType<typeof locate> | undefined;
  private slices: Slice[] = [];
  /** The slice under way, with each vehicle's place at its start. */
  private open: { step: number; noses: Map<number, number>; bands: Band[][] } | undefined;

  constructor(private readonly track: CorridorTrack) {}

  get hasNews(): boolean {
    return this.slices.length > 0;
  }

  beforeStep(world: World): void {
    const { step } = world.state;
    if (!this.open || step - this.open.step >= STEPS_PER_SECOND) this.cut(world);
    this.within(world).lights.forEach((light, at) => {
      const colour = light && COLOURS[colourOf(world, light.plan.firstLight + light.movement)];
      if (colour) addBand(this.open!.bands[at], colour, step / STEPS_PER_SECOND, (step + 1) / STEPS_PER_SECOND);
    });
  }

  noteJump(time: number): void {
    this.open = undefined;
    this.slices = this.slices.filter(({ end }) => end <= time);
  }

  takeNews(world: World): TrackNews {
    this.cut(world);
    const { step, signals } = world.state;
    const coming = this.within(world).lights.map((light) => {
      if (!light) return { bands: [], slip: 0 };
      const signal = signals[light.index];
      const bands = forecast(
        signal,
        light.plan,
        light.movement,
        step,
        step + toSteps(CORRIDOR_SECONDS),
        ordersComing(world, light.plan),
      );
      return { bands, slip: signal.slip / STEPS_PER_SECOND };
    });
    return { slices: this.slices.splice(0), coming };
  }

  private within({ network }: World) {
    if (this.located?.network !== network) this.located = locate(this.track, network);
    return this.located;
  }

  /** Ends the slice under way, and begins the next. */
  private cut(world: World): void {
    const [{ open }, { step }, noses] = [this, world.state, this.nosesIn(world)];
    this.open = { step, noses, bands: this.track.signals.map(() => []) };
    if (!open || open.step === step) return;
    const moves: number[] = [];
    for (const [id, to] of noses) {
      const from = open.noses.get(id);
      if (from !== undefined && to > from - LONGEST_SETBACK) moves.push(from, to);
    }
    const [start, end] = [open.step / STEPS_PER_SECOND, step / STEPS_PER_SECOND];
    this.slices = recent([...this.slices, { start, end, moves: Float32Array.from(moves), bands: open.bands }]);
  }

  private nosesIn(world: World): Map<number, number> {
    const { id, odometer } = world.state.vehicles;
    const { entries, front, newest } = world.state.places.visits;
    const noses = new Map<number, number>();
    for (const { index, start, scale } of this.within(world).lanes) {
      for (let visit = front[index]; visit !== NONE; visit = entries.behind[visit]) {
        const vehicle = entries.vehicle[visit];
        const metres = start + scale * (odometer[vehicle] - entries.origin[visit]);
        if (newest[vehicle] === visit && metres > -MARGIN && metres < this.track.length + MARGIN)
          noses.set(id[vehicle], metres);
      }
    }
    return noses;
  }
}
