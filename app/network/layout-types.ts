// The shape of the lane network: all that drawing and picking need, and cheap enough to derive during a drag.
import type { Access, Arm } from '../scene/types';
import type { Curve } from './curve-samples';
import type { Junction, RoadShape, Turn } from './roads/types';

export type { Curve };

/** Seen from above. */
export interface Box {
  minX: number;
  minZ: number;
  maxX: number;
  maxZ: number;
}

/** One of the ways on, as an index into the list of lanes. */
export interface Choice {
  lane: number;
  weight: number;
}

/** A run that vehicles drive from end to end with no choice to make. */
export interface Lane {
  /** Stable across edits that leave its two ends' waypoints in place. */
  key: string;
  /** A lane is part of one path, of a row of roads, or of a junction. A turn between two paths belongs to the branch. */
  pathId?: string;
  road?: RoadLane;
  turn?: Turn;
  curve: Curve;
  /** Infinity where there is none. */
  speedLimit: number;
  /** Who may use it, if not everyone. A turn has that of the lane that it leads to. */
  access?: Access;
  /** Set on a track, and on a turn between tracks. */
  isRail?: boolean;
  /** Set on a turn at whose start a block signal stands. */
  startsBlock?: boolean;
  next: Choice[];
  previous: number[];
}

export interface RoadLane {
  /** In driving order: a lane runs on through nodes at which nothing changes. */
  roadIds: string[];
  fromNode: string;
  toNode: string;
  /** The lanes side by side that go this way, from the kerb outward, and this one's place among them. */
  abreast: number[];
  place: number;
}

/** Where a lane enters a crossing's square. */
export interface StopLine {
  crossingId: string;
  arm: Arm;
  lane: number;
  /** Metres along the lane. */
  distance: number;
  /** Each way on through the square: the lanes that it takes, this one first, and where it leaves the last. */
  ways: { to: Arm; lanes: number[]; exitDistance: number }[];
}

/** A run of a path that is for people on foot. */
export interface Footpath {
  id: string;
  curve: Curve;
  /** Whether the path begins with it. */
  isFirst: boolean;
}

/** The stretch of a lane that a footpath runs across, and how far along the footpath their middles meet. */
export interface FootCrossing {
  footpath: Footpath;
  lane: number;
  start: number;
  end: number;
  distance: number;
}

export interface Layout {
  /** Paths' lanes, then roads', then junctions', each in an order that depends only on the scene. */
  lanes: Lane[];
  /** Where a spawner on each path puts its vehicles: the start of this lane. */
  firstLaneOfPath: Map<string, number>;
  /** For a path, that lane and any that fork from its very first waypoint; for a node, the lanes that leave it. */
  startsAt: Map<string, Choice[]>;
  stopLines: StopLine[];
  footpaths: Footpath[];
  footCrossings: FootCrossing[];
  /** By id. An entry keeps its object until something that it shows changes. */
  roads: Map<string, RoadShape>;
  junctions: Map<string, Junction>;
}
