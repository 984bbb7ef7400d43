// A map as a reader gives it, whatever its file's format. Metres, with north at −Z. Records refer to one another by
// identity: two ways meet where they hold the same node.
import type { Access, Phase, RoadNode, Settings, Use } from '../scene/types';

/** A file that cannot be imported. The message gives the place and the cause. */
export class ImportError extends Error {}

export const STREET_CLASSES = [
  'motorway',
  'trunk',
  'primary',
  'secondary',
  'tertiary',
  'residential',
  'living-street',
] as const;
export type StreetClass = (typeof STREET_CLASSES)[number];
export type TurnArrow = 'left' | 'slight-left' | 'through' | 'slight-right' | 'right';

export interface Place {
  x: number;
  z: number;
}

export interface MapNode extends Place {
  /** Of the junction here. A signal on a node that is no junction moves to the one close by, or is left out. */
  control?: Exclude<RoadNode['control'], 'auto'>;
  /** It stands for several junctions, and each way's next node is on its rim. */
  isJoined?: boolean;
  /** Those with right of way here. The rest give way. */
  majorWays?: MapWay[];
  /** Stands on the way to a junction, for traffic that goes the given way along its road, or else to the nearest. */
  sign?: { kind: 'stop' | 'give-way'; faces?: 'forward' | 'backward' };
  /** The signal here is for people on foot, unless it is at a junction. */
  isCrosswalk?: boolean;
  /** The map was cut here. */
  isEdge?: boolean;
  /** The signal's timings. They are generated instead where this junction is joined with another. */
  plan?: { offset: number; actuated?: boolean; phases: MapPhase[] };
}

export interface MapPhase extends Omit<Phase, 'go'> {
  go: { from: MapWay; to: MapWay }[];
}

export interface MapLane {
  /** What is painted on it at the end of its way. */
  arrows?: TurnArrow[];
  classes?: Access['classes'];
}

export interface MapWay {
  name?: string;
  /** The middle of the whole road, both directions together. The first and the last may be one. */
  nodes: MapNode[];
  class: StreetClass;
  /** A slip road or a ramp. */
  isLink?: boolean;
  isRoundabout?: boolean;
  /** Each from the kerb inward. One of the two may be empty. */
  forward: MapLane[];
  backward: MapLane[];
  /** In m/s. */
  speedLimit: number;
  /** Which passes over which; 0 if left out. Ways that cross with no node in common are parted in any case. */
  layer?: number;
  structure?: 'bridge' | 'tunnel';
}

/** Forbids going from one way to another through a node or some ways, or with `only`, going anywhere else. */
export interface MapRestriction {
  kind: 'no' | 'only';
  from: MapWay;
  via: MapNode | MapWay[];
  to: MapWay;
}

/** A way that has any of these at a node leads nowhere else from there. Lanes count from the kerb. */
export interface MapConnection {
  from: MapWay;
  fromLane: number;
  via: MapNode;
  to: MapWay;
  toLane: number;
}

export interface MapBuilding {
  name?: string;
  /** The first corner is not repeated. */
  outline: Place[];
  height: number;
  use?: Use;
}

/** How many things were left out, by a plural phrase that says what and why: "footways and cycleways". */
export type Tally = Map<string, number>;

export function count(tally: Tally, what: string, more = 1): void {
  if (more > 0) tally.set(what, (tally.get(what) ?? 0) + more);
}

export interface StreetMap {
  drivingSide: Settings['drivingSide'];
  credit?: string;
  ways: MapWay[];
  restrictions: MapRestriction[];
  connections: MapConnection[];
  buildings: MapBuilding[];
  leftOut: Tally;
}

/** Is told of each element of an XML file, the root included. It may throw an `ImportError`, which gains the line. */
export interface MapReader {
  open(name: string, attributes: Record<string, string>): void;
  close?(name: string): void;
  /** Comments too, those before the root included. */
  comment?(text: string): void;
  finish(): StreetMap;
}

export interface ImportOptions {
  /** In place of the map's own. */
  drivingSide?: Settings['drivingSide'];
  /** Called as each stage starts. Whoever supplies the text knows best how far the reading has got. */
  onProgress?: (stage: string, share: number) => void;
}

export interface ImportReport {
  roads: number;
  junctions: number;
  signals: number;
  buildings: number;
  laneKm: number;
  drivingSide: Settings['drivingSide'];
  /** The most numerous first. */
  leftOut: { what: string; count: number }[];
}
