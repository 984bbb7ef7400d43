// Predicts delay from how traffic arrives at and leaves each stop line over one cycle, second by second, as TRANSYT
// does. It judges a timing in microseconds, so it can propose what the simulation has time only to choose among.
import { modulo } from '../../../app/maths/vectors';
import { sum, type Site, type Timing } from './sites';
import type { Stream } from './streams';

/** Seconds of green that a queue takes to get going, and of yellow that drivers still use. */
const START_LOSS = 2;
const YELLOW_USED = 1.5;
/** Seconds lost to braking and speeding up again. */
const STOP_LOSS = 4;
/** A platoon spreads out by this share of its time on the way, which starting from rest makes longer. */
const DISPERSION = 0.1;
const PULLING_AWAY = 1.5;
/** The queue left over at the end of a green, after Akçelik: how irregular arrivals are, and how long it may build. */
const OVERFLOW = { randomness: 0.3, seconds: 600 };
/** Waits longer than this count as if at least `flow` vehicles a second had them, so that no quiet arm is sacrificed. */
const LONG_WAIT = { seconds: 45, flow: 0.1 };

interface Profile {
  arriving: Float64Array;
  capacity: Float64Array;
  leaving: Float64Array;
}

/** Holds the signals that have been placed so far, all on one cycle of whole seconds. */
export class FlowModel {
  private readonly profiles = new Map<Stream, Profile>();

  constructor(
    private readonly sites: Site[],
    private readonly streams: Stream[][],
    readonly cycle: number,
  ) {}

  /** Adds a signal, or takes note of what the others now send it. */
  enter(site: number): void {
    const row = () => new Float64Array(this.cycle);
    for (const stream of this.streams[site]) {
      if (!this.profiles.has(stream)) this.profiles.set(stream, { arriving: row(), capacity: row(), leaving: row() });
      this.arrive(stream);
    }
  }

  /** Gives a signal a timing. Returns the seconds lost each second there and at the stop lines next in line. */
  time(site: number, timing: Timing): number {
    let cost = 0;
    const onward = new Set<Stream>();
    for (const stream of this.streams[site]) {
      this.open(stream, timing);
      cost += this.costOf(stream);
      for (const next of stream.onward) if (this.profiles.has(next)) onward.add(next);
    }
    for (const stream of onward) {
      this.arrive(stream);
      cost += this.costOf(stream);
    }
    return cost;
  }

  costOf(stream: Stream): number {
    const wait = this.waitOf(stream);
    return stream.flow * wait + LONG_WAIT.flow * Math.max(0, wait - LONG_WAIT.seconds);
  }

  /** The seconds that each vehicle loses. Also settles when they leave. */
  waitOf(stream: Stream): number {
    const { cycle } = this;
    const { arriving, capacity, leaving } = this.profiles.get(stream)!;
    let most = 1e-6;
    for (let second = 0; second < cycle; second++) most += capacity[second] / cycle;
    const load = stream.flow / most;
    const served = Math.min(1, 1 / load);
    let [queue, lost] = [0, 0];
    // The first lap finds the queue with which a cycle begins.
    for (let lap = 0; lap < 2; lap++) {
      lost = 0;
      for (let second = 0; second < cycle; second++) {
        const come = arriving[second] * served;
        leaving[second] = Math.min(queue + come, capacity[second]);
        queue += come - leaving[second];
        lost += queue + STOP_LOSS * come * Math.min(1, queue / (come + 1e-9));
      }
    }
    const { randomness, seconds } = OVERFLOW;
    const spread = (8 * randomness * load) / (most * seconds);
    const overflow = (seconds / 4) * (load - 1 + Math.sqrt((load - 1) * (load - 1) + spread));
    return lost / (stream.flow * served * cycle) + overflow;
  }

  private arrive(stream: Stream): void {
    const { cycle } = this;
    const { arriving } = this.profiles.get(stream)!;
    const feeds = stream.feeds.filter(({ from }) => this.profiles.has(from));
    const fed = sum(feeds.map(({ flow }) => flow));
    arriving.fill(Math.max(0, stream.flow - fed));
    if (feeds.length === 0) return;
    const spread = (DISPERSION * sum(feeds.map(({ flow, seconds }) => flow * seconds))) / fed;
    for (const { from, flow, seconds } of feeds) {
      const { leaving } = this.profiles.get(from)!;
      const share = flow / from.flow;
      let at = Math.max(0, Math.round(seconds + PULLING_AWAY - spread)) % cycle;
      for (let second = 0; second < cycle; second++, at = at + 1 === cycle ? 0 : at + 1) {
        arriving[at] += share * leaving[second];
      }
    }
    let level = stream.flow;
    for (let second = 0; second < cycle; second++) level += (arriving[second] - level) / (1 + spread);
    for (let second = 0; second < cycle; second++) {
      arriving[second] = level += (arriving[second] - level) / (1 + spread);
    }
  }

  private open(stream: Stream, { offset, greens }: Timing): void {
    const { cycle } = this;
    const { capacity } = this.profiles.get(stream)!;
    const { rates } = stream;
    const { phases } = this.sites[stream.site].signal;
    capacity.fill(0);
    let start = modulo(offset, cycle);
    phases.forEach(({ yellow, allRed }, phase) => {
      const next = start + greens[phase] + yellow + allRed;
      const from = rates.at(phase - 1)! > 0 ? start : start + START_LOSS;
      const to = rates[(phase + 1) % rates.length] > 0 ? next : start + greens[phase] + Math.min(yellow, YELLOW_USED);
      for (let second = Math.floor(from); rates[phase] > 0 && second < to; second++) {
        capacity[second % cycle] += rates[phase] * (Math.min(to, second + 1) - Math.max(from, second));
      }
      start = next;
    });
  }
}
