// Adds up what happens on each lane during a trial. Vehicles that wait for room to spawn are a queue that cannot be
// seen, so they are shared among the lanes on which they would set out.
import type { World } from '../state/state';
import { grown } from '../state/table';

/** A vehicle that is held to less than this, in m/s, is in a queue. */
const QUEUE_SPEED = 2;

/** Each by lane, in the order of the scene's layout. */
export interface LaneFigures {
  /** Vehicles whose noses came onto it, from the lane before, from alongside or by spawning. */
  entered: Float32Array;
  /** Seconds lost against free flow, by all of them together. */
  lostSeconds: Float32Array;
  longestQueue: Float32Array;
}

export class LaneTally {
  readonly figures: LaneFigures;
  private readonly queues: Float32Array;
  /** By slot: the vehicle that was there at the last step, and its lane. */
  private lastIds = new Float64Array();
  private lastLanes = new Int32Array();

  constructor(lanes: number) {
    const column = () => new Float32Array(lanes);
    this.figures = { entered: column(), lostSeconds: column(), longestQueue: column() };
    this.queues = column();
  }

  /** At every step, since a short turn is crossed in less than a second. At time 0 it only notes where each one is. */
  countEntries({ state: { vehicles, places, step } }: World): void {
    if (this.lastIds.length < vehicles.top) {
      this.lastIds = grown(this.lastIds, vehicles.capacity);
      this.lastLanes = grown(this.lastLanes, vehicles.capacity);
    }
    const { lastIds, lastLanes, figures } = this;
    const { entries, newest } = places.visits;
    const { id } = vehicles;
    for (let vehicle = 0; vehicle < vehicles.top; vehicle++) {
      if (id[vehicle] === 0) continue;
      const lane = entries.place[newest[vehicle]];
      if (lane === lastLanes[vehicle] && id[vehicle] === lastIds[vehicle]) continue;
      lastIds[vehicle] = id[vehicle];
      lastLanes[vehicle] = lane;
      if (step > 0) figures.entered[lane]++;
    }
  }

  sampleSecond({ scene, network, state }: World): void {
    const { queues } = this;
    const { lostSeconds, longestQueue } = this.figures;
    const { entries, newest } = state.places.visits;
    const { id, top, speed, freeSpeed, isDelayed, isHalted } = state.vehicles;
    queues.fill(0);
    for (let vehicle = 0; vehicle < top; vehicle++) {
      if (id[vehicle] === 0 || !isDelayed[vehicle] || speed[vehicle] >= freeSpeed[vehicle]) continue;
      const lane = entries.place[newest[vehicle]];
      lostSeconds[lane] += 1 - speed[vehicle] / freeSpeed[vehicle];
      if (speed[vehicle] >= QUEUE_SPEED || isHalted[vehicle]) continue;
      longestQueue[lane] = Math.max(longestQueue[lane], ++queues[lane]);
    }
    state.spawners.forEach(({ waiting }, spawner) => {
      const starts = waiting > 0 ? (network.startsAt.get(scene.spawners[spawner].on) ?? []) : [];
      for (const { lane } of starts) {
        lostSeconds[lane] += waiting / starts.length;
        queues[lane] += waiting / starts.length;
        longestQueue[lane] = Math.max(longestQueue[lane], queues[lane]);
      }
    });
  }
}
