// One moment of a run, as the editor sees it.
import type { DriverPreset } from '../../app/cast/drivers';
import type { Point } from '../../app/scene/types';
import { STEPS_PER_SECOND } from '../../app/signals/plan';
import type { Totals } from '../library/types';
import type { HeroReport } from './cast';
import type { TownReport } from './city';
import type { RailReport } from './rail';
import type { CorridorNews } from './corridor';
import type { CueReport } from './cues';
import type { Timeline } from './timeline';
import type { WalkerReport } from './walkers';
import type { CarrierReport } from './transit';
import type { WaitChain } from './why';

export const STEP_SECONDS = 1 / STEPS_PER_SECOND;

/** Offsets of one vehicle's numbers in `Bodies.poses`. The position is the body's centre, on the road surface. */
export const POSE = {
  x: 0,
  y: 1,
  z: 2,
  /** Radians about +Y; 0 faces +Z. */
  heading: 3,
  /** Radians; positive is nose up. */
  pitch: 4,
  speed: 5,
  stride: 6,
} as const;

/** Bits of `Bodies.lamps`. A car of a train has a cab, with lamps, at each end that is not coupled. */
export const LAMP = { brake: 1, left: 2, right: 4, coupledAhead: 8, coupledBehind: 16 } as const;

/** Values of `SignalReport.lights`. */
export const LIGHT = { red: 0, yellow: 1, green: 2 } as const;

/** The vehicles in view, and after them the pedestrians. The arrays may be longer than `count`. */
export interface Bodies {
  count: number;
  /** Never reused within a run. */
  ids: Uint32Array;
  /** Indices into `typeIds`. */
  types: Uint16Array;
  typeIds: string[];
  lamps: Uint8Array;
  poses: Float32Array;
  /** By id, as 0xRRGGBB, for those that wear a line's or a hero's colour. */
  paints?: Map<number, number>;
}

export interface SignalReport {
  /** The crossing's or the node's id. */
  signalId: string;
  phase: number;
  stage: 'green' | 'yellow' | 'allRed';
  /** Seconds until the stage ends; Infinity while a cue holds it. */
  remaining: number;
  /** One light per movement, indexed by `movementIndex`. */
  lights: Uint8Array;
  /** Vehicles standing in the queues at its stop lines. */
  queued: number;
}

export interface SpawnerReport {
  spawnerId: string;
  /** Vehicles a minute over the recent past; undefined until there has been time to tell. */
  achievedRate: number | undefined;
  spawned: number;
  alive: number;
  /** Spawns that are due but have found no room. */
  waiting: number;
}

/** Games and the command line are promised these too, so the library declares them. */
export type { Totals };

export const CAUSES = [
  'free',
  'bend',
  'following',
  'signal',
  'giving-way',
  'no-room',
  'stop-sign',
  'changing-lane',
  'halting',
  'pedestrians',
  'letting-out',
  'closure',
  'obstacle',
] as const;
/** What limits a vehicle now. */
export type Cause = (typeof CAUSES)[number];

/** In points. */
export interface RouteCost {
  driving: number;
  distance: number;
  junctions: number;
  turns: number;
  laneChanges: number;
  congestion: number;
  redLights: number;
}

export interface VehicleReport {
  id: number;
  typeId: string;
  /** Undefined for an ambient vehicle. */
  spawnerId: string | undefined;
  heroId: string | undefined;
  driver: DriverPreset;
  /** The node that it is driving to, if it has one. */
  destinationId: string | undefined;
  speed: number;
  cruisingSpeed: number;
  cause: Cause;
  why: WaitChain;
  /** Metres ahead of its nose that the driver is watching. */
  lookAhead: number;
  /** That stretch of its route, as x, y, z triples. */
  lookAheadPoints: Float32Array;
  /** All of its way from here, likewise, and the metres of it. */
  routePoints: Float32Array;
  routeLength: number;
  /** Undefined with no route, and on the last road of one. */
  routeCost: RouteCost | undefined;
  /** Set for a bus or a train that is on a line. */
  carrier: CarrierReport | undefined;
}

/** A vehicle that was sent back to its origin. */
export interface Removal {
  time: number;
  position: Point;
  reason: 'no-lane' | 'no-route' | 'overlap' | 'gridlock';
}

/** The numbers of a frame, for panels and labels. */
export interface Report {
  time: number;
  /** The last edit that this moment includes. */
  revision: number;
  totals: Totals;
  /** Only those asked for. */
  signals: SignalReport[];
  /** Undefined while there are no trains. */
  rail?: RailReport;
  /** Undefined where the scene asks for no citizens. */
  town?: TownReport;
  /** Undefined where nothing is directed. */
  cues?: CueReport;
  spawners: SpawnerReport[];
  heroes: HeroReport[];
  /** The latest hundred, oldest first. */
  removals: Removal[];
  /** The watched vehicle, while it is on the road. */
  watched: VehicleReport | undefined;
  watchedWalker: WalkerReport | undefined;
  /** People out on foot. */
  walkers: number;
}

/** The signals in view whose lights are not as they were last sent. */
export interface LightChanges {
  signalIds: string[];
  /** Where each one's lights end in `lights`. */
  ends: Uint32Array;
  lights: Uint8Array;
}

export interface Frame {
  report: Report;
  bodies: Bodies;
  lights: LightChanges;
  corridor?: CorridorNews;
  timeline: Timeline;
}
