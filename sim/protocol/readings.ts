// What the editor shows of a run's recent past. It is sent about once a second, and only as far as it is asked for.
import type { ObjectRef } from '../../app/scene/types';

export type LaneMeasure = 'congestion' | 'flow' | 'speed';
export type OverlayKind = LaneMeasure | 'removals';

/** The kinds of object that traffic can be measured on. */
export const MEASURED_KINDS: ObjectRef['kind'][] = ['roads', 'nodes', 'paths', 'crossings', 'spawners'];

/** A lane's reading is in tenths of a second lost, of a vehicle an hour, or of a metre a second. */
export const READING_STEP = 0.1;
/** Nothing has driven on the lane lately. */
export const NO_READING = 0xffff;

export type OverlayReading =
  | { kind: LaneMeasure; byLane: Uint16Array }
  /** x, y, z and a count for each place. */
  | { kind: 'removals'; spots: Float32Array };

export interface RoutesReading {
  /** Those on the selected roads or paths, and those on their way there. */
  vehicles: number;
  /** How many of them have each lane still to drive. */
  byLane: Uint16Array;
}

/** Running totals, from which a chart's series is a difference. */
export const TOTALS = ['time', 'vehicleSeconds', 'lostSeconds', 'passed'] as const;
export type Total = (typeof TOTALS)[number];
/** Each total at the same moments, oldest first. */
export type History = Record<Total, number[]>;

export interface Histories {
  scene: History;
  /** Since it was selected. */
  selection: History | undefined;
}

/** Lanes are numbered as in the layout of the scene at `revision`. */
export interface Readings {
  revision: number;
  /** That of the last `select` message, so that an answer to an earlier one can be told apart. */
  selectionSerial: number;
  histories: Histories;
  overlay: OverlayReading | undefined;
  routes: RoutesReading | undefined;
}
