// The shapes of roads and junctions. A road's untrimmed centre line is the truth, and all else here is derived.
import type { Point, RoadNode, Signal } from '../../scene/types';
import type { Bezier } from '../curve';
import type { Curve } from '../layout-types';
import type { LaneAccess } from './lane-access';

/** A road's cross-section. Offsets are metres to the right of its centre line, looking from `from` to `to`. */
export interface Profile {
  /** The same for all roads that look the same in section. */
  key: string;
  isRail: boolean;
  /** Each lane's middle, from the kerb inward. */
  forward: number[];
  backward: number[];
  laneWidth: number;
  /** Between the two directions: its width, which is 0 on a one-way road, and its middle. */
  median: number;
  medianOffset: number;
  /** Of the asphalt, which is centred on the centre line. */
  halfWidth: number;
  sidewalk: number;
}

export interface RoadShape {
  id: string;
  profile: Profile;
  /** From node to node. */
  bezier: Bezier;
  curve: Curve;
  /** The part of `curve` that lies between the two junctions, in metres along it. */
  start: number;
  end: number;
}

/** A road, or a path, as seen from the node at one of its ends. */
export interface JunctionArm {
  id: string;
  isPath: boolean;
  isRail: boolean;
  /** The middle of the road where the junction ends, and the unit direction away from the node there. */
  mouth: Point;
  outward: Point;
  halfWidth: number;
  sidewalk: number;
  /** Each lane's middle at the mouth, from the kerb inward. Incoming lanes stop here. */
  incoming: Point[];
  outgoing: Point[];
  incomingAccess: LaneAccess;
  outgoingAccess: LaneAccess;
  laneWidth: number;
  priority: number;
  speedLimit: number;
  /** Whether its two directions are too fast to be crossed. */
  hasBarrier: boolean;
  /** Whether it has right of way, should the control be `priority`. */
  isMajor: boolean;
  hasCrosswalk: boolean;
}

/** One way through a junction, from a lane to a lane. */
export interface Turn {
  nodeId: string;
  from: string;
  fromLane: number;
  to: string;
  toLane: number;
  side: 'left' | 'straight' | 'right';
  /** Degrees turned; positive is to the right. */
  angle: number;
  curve: Curve;
}

/** Every node that has an arm has one, even a dead end or a plain joint between two segments. */
export interface Junction {
  id: string;
  position: Point;
  /** What `auto` came to. `none` is a dead end or a joint, where nothing crosses. */
  control: Exclude<RoadNode['control'], 'auto'> | 'none';
  /** The node's own plan or a generated one, where the control is `signal`. */
  signal: Signal | undefined;
  /** Whether a block signal stands on each track that comes in. */
  hasBlockSignals: boolean;
  /** Clockwise from above. Their ids in this order are the `arms` of `movementIndex`. */
  arms: JunctionArm[];
  /**
   * `kerbs[i]` runs from the right edge of arm i's mouth, looking outward, to the left edge of the next arm's. End to
   * end they are the outline. There are none at a dead end, or where two segments meet flush.
   */
  kerbs: Point[][];
  turns: Turn[];
}
