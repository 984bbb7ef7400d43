// The lane network as the engine drives it: the layout, and who must wait for whom and where. Networks share
// the parts that an edit left alone, so none may be written on.
import type { SignalPlan } from '../signals/plan';
import type { Conflict } from './conflicts/conflict';
import type { Lane, StopLine } from './layout-types';

export type { Conflict };

export interface LaneNetwork {
  lanes: NetworkLane[];
  /** By index. Each lane has room to spare; a slot that it does not use holds an empty gate on lane −1. */
  gates: Gate[];
  /** A lane under so many others that conflicts were not worked out. No traffic runs while there is one. */
  buriedLane: number | undefined;
  /** For each ring, the metres of lane in it. */
  ringLengths: number[];
  /** For each ring, the lanes that lead into it. */
  ringEntrances: number[][];
  startsAt: Map<string, Lane['next']>;
  stopLines: StopLine[];
  /** The nodes at which lanes arrive, which vehicles know by their index; and those of them that are dead ends. */
  nodeIds: string[];
  nodeIndex: Map<string, number>;
  exits: number[];
  hasLanesAbreast: boolean;
  longestVehicle: number;
  /** Lights are numbered through all of them. */
  signals: SignalPlan[];
}

export interface NetworkLane extends Lane {
  length: number;
  /** For each cell, the speed from which every bend ahead in this lane can be taken. Empty on a straight lane. */
  bendSpeeds: Float32Array;
  /** The sample at the first bend that no car could steer through, or −1. */
  tightBend: number;
  /** The speed at which to enter it. */
  entrySpeed: number;
  /** In the order of their lines. */
  gates: Gate[];
  /** In the order of the other lanes. */
  conflicts: Conflict[];
  /** The conflicts in which another lane runs along with this one. */
  alongside: Conflict[];
  /** For each of them, the other lane. */
  lanesAlongside: number[];
  /** The group of lanes in which vehicles can circle for ever, or −1. */
  ring: number;
  /** The node that a road's lane arrives at, or −1. */
  endNode: number;
  /** Where drivers show their indicators. */
  turns: { start: number; end: number; side: 'left' | 'right' }[];
}

/** A stretch that a vehicle may enter only with a claim, and must have room to leave. */
export interface Gate {
  index: number;
  lane: number;
  line: number;
  /** A car takes less room, so it may go further before it needs the claim; Infinity if it needs none. */
  carLine: number;
  end: number;
  conflicts: Conflict[];
  /** For each of them, the other lane's gate, or −1 where its order is carried over from the lanes before. */
  rivalGates: number[];
  /** The places in those lists at which the other lane has right of way. Elsewhere the earlier claim goes first. */
  yields: number[];
  /** Whether a driver must come to rest before asking. */
  mustStop: boolean;
  /** At a stop line, the light for each way on, known by the lane on which that way leaves the crossing. */
  lights: { lastLane: number; light: number }[];
}

/** How far a vehicle's nose may go along its lane, by the cell of the rival's lane that the rival's tail is in. */
export interface Spacing {
  /** Where the first entry's cell begins on the rival's lane. */
  from: number;
  cellLength: number;
  /** The limit should the rival stay where it is. Past the last entry the rival is out of the way. */
  standing: number[];
  /** A limit that moves on at least as fast as the rival does, and so can be followed like a leader. */
  moving: number[];
  /** Whether the two still share space after one of the lanes has ended. */
  runsOn: boolean;
}
