// What the time–space diagram shows of a run. It is recorded only while the editor has a corridor picked.
import type { Band, Interval } from '../../app/signals/bands';
import type { Corridor } from '../../app/signals/corridor';

/** How far the diagram can look back, and ahead. */
export const CORRIDOR_SECONDS = 600;
/** A crowded corridor keeps a shorter past: 2 MB of it each way. */
const MOST_NUMBERS = 500_000;

/** One direction of a corridor, by keys and ids that outlast an edit. */
export interface CorridorTrack {
  length: number;
  /** `scale` brings a lane to the length of the one beside it that the corridor is measured along. */
  lanes: { key: string; start: number; scale: number }[];
  signals: { id: string; from: string; to: string }[];
}

/** Up to a second of the run, with no jump in it. */
export interface Slice extends Interval {
  /** For each vehicle that was there throughout, the metres at its nose at the start and at the end. */
  moves: Float32Array;
  /** By signal. */
  bands: Band[][];
}

export interface TrackNews {
  /** Since the last news. */
  slices: Slice[];
  /** By signal: what it will show, catching up with an edit included, and the seconds by which it runs behind its offset. */
  coming: { bands: Band[]; slip: number }[];
}

export interface CorridorNews {
  /** That of the `corridor` message. */
  serial: number;
  /** Whatever was recorded after this time has been taken back by a rewind. */
  validUntil: number;
  time: number;
  tracks: TrackNews[];
}

export const trackOf = ({ length, legs, signals }: Corridor): CorridorTrack => ({
  length,
  lanes: legs.flatMap((leg) =>
    leg.lanes.map(({ key, curve }) => ({ key, start: leg.start, scale: leg.length / curve.length })),
  ),
  signals: signals.map(({ ref, from, to }) => ({ id: ref.id, from, to })),
});

/** The newest slices, as far as the limits allow. */
export function recent(slices: Slice[]): Slice[] {
  let numbers = 0;
  const isTooOld = ({ end, moves }: Slice) =>
    (numbers += moves.length) > MOST_NUMBERS || end <= slices.at(-1)!.end - CORRIDOR_SECONDS;
  return slices.slice(slices.findLastIndex(isTooOld) + 1);
}

/** A track's past, brought up to date. */
export const withNews = (past: Slice[], { validUntil, tracks }: CorridorNews, track: number): Slice[] =>
  recent([...past.filter(({ end }) => end <= validUntil), ...tracks[track].slices]);
