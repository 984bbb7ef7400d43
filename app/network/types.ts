// The lane network as the engine drives it: the layout, and who must wait for whom and where.
import type { SignalPlan } from '../signals/plan';
import type { Lane, StopLine } from './layout-types';

export interface LaneNetwork {
  lanes: NetworkLane[];
  gates: Gate[];
  conflicts: Conflict[];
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
  /** The speed at which to enter it. */
  entrySpeed: number;
  /** In the order of their lines. */
  gates: Gate[];
  /** The conflicts in which another lane runs along with this one. */
  alongside: Conflict[];
  /** For each of them, the other lane: most are empty, and this tells so without reading the conflict. */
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
  /** For each of them, the other lane's gate: most are empty, and this tells so without reading the conflict. */
  rivalGates: number[];
  /** Those of them in which the other lane has right of way. Elsewhere the earlier claim goes first. */
  yields: Conflict[];
  /** Whether a driver must come to rest before asking. */
  mustStop: boolean;
  /** At a stop line, the light for each way on, known by the lane on which that way leaves the crossing. */
  lights: { lastLane: number; light: number }[];
}

/** One lane's side of a place where its vehicles and another lane's could touch. */
export interface Conflict {
  index: number;
  lane: number;
  start: number;
  end: number;
  /** The other lane's side. */
  rival: Conflict;
  /** The gate that settles who goes first, or −1 where the order is carried over from the lanes before. */
  gate: number;
  /** Whether the two lanes run the same way here, so that vehicles follow one another through it. */
  alongside: boolean;
  /** Metres over which cars on the two would meet nose to nose. */
  headOnLength: number;
  /** Behind a rival, by the pairing of the two sizes. */
  spacings: Spacing[];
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
