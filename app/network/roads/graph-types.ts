// The road graph is the compiler's own record of a scene's nodes and roads, and of what it has made of each. Unlike
// what it hands out, these records are changed in place from one scene to the next.
import type { Road, RoadNode } from '../../scene/types';
import type { Choice, Curve, Lane } from '../layout-types';
import type { Strip, StripEnd } from './strips';
import type { Junction, RoadShape, Turn } from './types';
import type { Wedge } from './wedges';

/** A node. */
export interface Place {
  id: string;
  node: RoadNode;
  /** Whether vehicles appear or leave here, so that lanes must end. */
  isTerminal: boolean;
  edges: Edge[];
  /** Of those edges that have a strip, clockwise. */
  ends: EdgeEnd[];
  wedges: Wedge[];
  /** Whether lanes carry on through it unbroken. */
  runsThrough: boolean;
  /** There is none until it has an arm. */
  site: Site | undefined;
}

/** A road, or the lane with which a path leaves or joins a node. */
export interface Edge {
  id: string;
  road: Road | undefined;
  from: Place | undefined;
  to: Place | undefined;
  /** There is none for a road whose two nodes are in one spot. */
  strip: Strip | undefined;
  /** The metres that the junctions at its start and its end would like. */
  wanted: [number, number];
  shape: RoadShape | undefined;
  /** The rows that it is part of: forward, then backward. */
  rows: [Row | undefined, Row | undefined];
  /** For a path, the index of its lane. */
  pathLane: number;
}

/** Also stands for the direction of travel that starts at this end. */
export interface EdgeEnd extends StripEnd {
  edge: Edge;
}

/** Lanes that are numbered one after another. */
export interface LaneGroup {
  first: number;
  /** Undefined while they are out of date. */
  lanes: Lane[] | undefined;
}

export interface Site extends LaneGroup {
  junction: Junction;
  /** By arm: how far back it stops, and whether it is too short for a change of lanes. */
  trims: number[];
  short: boolean[];
  /** The turns that are lanes of their own. */
  links: Link[];
  /** The lanes that leave it. */
  starts: Choice[];
}

export interface Link {
  key: string;
  turn: Turn;
  weight: number;
  from: EdgeEnd;
  to: EdgeEnd;
}

export interface Row extends LaneGroup {
  firstEdge: Edge;
  pieces: RowPiece[];
  from: Place;
  to: Place;
  roadIds: string[];
  /** From the kerb outward. */
  keys: string[];
  curves: Curve[];
}

export interface RowPiece {
  way: EdgeEnd;
  /** Metres along the strip, in the direction of travel. */
  from: number;
  to: number;
  /** By lane, the curve through the joint after it, unless that is flush. */
  joints: Curve[];
}

export const otherEnd = ({ edge, strip, isStart }: EdgeEnd): EdgeEnd => ({ edge, strip, isStart: !isStart });

export const placeAt = ({ edge, isStart }: EdgeEnd): Place | undefined => (isStart ? edge.from : edge.to);

export const farPlace = ({ edge, isStart }: EdgeEnd): Place | undefined => (isStart ? edge.to : edge.from);

export const rowLeaving = ({ edge, isStart }: EdgeEnd): Row | undefined => edge.rows[isStart ? 0 : 1];

export const rowArriving = ({ edge, isStart }: EdgeEnd): Row | undefined => edge.rows[isStart ? 1 : 0];

export const byId = (a: { id: string }, b: { id: string }): number => (a.id < b.id ? -1 : a.id > b.id ? 1 : 0);
