// Where people walk. Like the lane network it is derived from the scene, and never saved or written on.
import type { Point } from '../scene/types';

/** A corner of a line, and how far to either side of it the middle of a body may be. */
export interface Post extends Point {
  spread: number;
}

/** A stretch of lane on which a vehicle could touch someone on a line. */
export interface Touch {
  lane: number;
  start: number;
  end: number;
  /** Unless set, only a large vehicle swings that wide. */
  byCars: boolean;
}

export interface WalkLine {
  kind: 'sidewalk' | 'footpath' | 'crosswalk';
  /** The road, node or path that it belongs to. */
  ownerId: string;
  posts: Post[];
  /** Ends with the same name are one place. */
  startName?: string;
  endName?: string;
  /** For a crosswalk. Every other line is clear of all vehicles. */
  touches?: Touch[];
  armId?: string;
}

/** A piece of a line with no choice to make on it. It is walked both ways: way 2i along walkway i, and 2i + 1 back. */
export interface Walkway extends Pick<WalkLine, 'kind' | 'ownerId' | 'posts'> {
  from: number;
  to: number;
  length: number;
  /** An index into the crosswalks, or −1. */
  crosswalk: number;
}

/** A vehicle with a claim on the gate is committed across the crosswalk until its tail is past `end`. */
export interface Guard {
  gate: number;
  start: number;
  end: number;
  byCars: boolean;
}

export interface Crosswalk {
  walkway: number;
  /** Undefined on a footpath. */
  nodeId: string | undefined;
  armId: string | undefined;
  /** The first crosswalk of its junction and of those very near it, with all of which it takes its turns. */
  group: number;
  guards: Guard[];
}

export interface WalkNetwork {
  walkways: Walkway[];
  crosswalks: Crosswalk[];
  /** By node: where it is, and the first node of all those that it can be reached from. */
  nodes: Point[];
  districts: Int32Array;
  /** Where a footpath runs into traffic and has no crosswalk, so that it is walked only up to there. */
  breaks: { pathId: string; position: Point }[];
}

export interface WalkSpot {
  walkway: number;
  distance: number;
  position: Point;
}
