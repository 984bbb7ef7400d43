// What the editor shows of a run's recent past. It is sent about once a second, and only as far as it is asked for.
import type { Strips } from '../../app/meshes/lane-strips';
import type { ObjectRef } from '../../app/scene/types';
import type { TransitFigures } from './transit';
import type { Jam, Queue } from './why';

export type LaneMeasure = 'congestion' | 'flow' | 'speed';
export type OverlayKind = LaneMeasure | 'removals';

export const isLaneMeasure = (kind: OverlayKind | undefined): kind is LaneMeasure =>
  kind !== undefined && kind !== 'removals';

/** The kinds of object that traffic can be measured on. */
export const MEASURED_KINDS: ObjectRef['kind'][] = ['roads', 'nodes', 'paths', 'crossings', 'spawners'];

/** A lane's reading is in tenths of a second lost, of a vehicle an hour, or of a metre a second. */
export const READING_STEP = 0.1;
/** Nothing has driven on the lane lately. */
export const NO_READING = 0xffff;

/** Some lanes that lie near one another. */
export interface TileReading {
  isOfTurns: boolean;
  /** For each lane, its reading, or the number of routes along it. */
  values: Uint16Array;
  /** Left out while they are as they were last sent. */
  strips: Strips | undefined;
}

export interface TileUpdate {
  shows: LaneMeasure | 'routes';
  key: number;
  /** Undefined when it is gone. */
  tile: TileReading | undefined;
}

/** Running totals, from which a chart's series is a difference. */
export const TOTALS = [
  'time',
  'vehicleSeconds',
  'lostSeconds',
  'passed',
  'walkTrips',
  'carTrips',
  'transitTrips',
  'rides',
] as const;
export type Total = (typeof TOTALS)[number];
/** Each total at the same moments, oldest first. */
export type History = Record<Total, number[]>;

export interface Histories {
  scene: History;
  /** Since it was selected. */
  selection: History | undefined;
}

/** A part of a round of readings. */
export interface Readings {
  /** That of the last `select` message, so that an answer to an earlier one can be told apart. */
  selectionSerial: number;
  histories?: Histories;
  /** x, y, z and a count for each place. */
  removalSpots?: Float32Array;
  /** The vehicles on the selected roads or paths and on their way there, and the most of them that share a lane. */
  routes?: { vehicles: number; most: number };
  /** In the selection; null where nothing stands there. */
  longestQueue?: Queue | null;
  /** The worst first. */
  jams?: Jam[];
  /** Only where there are lines. */
  transit?: TransitFigures;
  tiles: TileUpdate[];
}
