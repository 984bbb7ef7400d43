// What drivers read of lanes at every step, as columns. A city's lanes are objects spread over a large heap, and
// reading them there costs more than the driving does.
import type { LaneNetwork } from '../../app/network/types';
import { NONE } from './table';

/** Bits of `traits`. */
export const IS_PATH = 1;
export const BENDS = 2;
export const ENDS = 4;
export const FORKS = 8;
/** The `gateLight` of a stop line whose light depends on the way taken. */
export const BY_WAY = -2;

export type LaneTable = ReturnType<typeof createTable>;

const createTable = (count: number, gates: number) => ({
  length: new Float64Array(count),
  speedLimit: new Float32Array(count),
  entrySpeed: new Float32Array(count),
  /** The least of its `bendSpeeds`. */
  slowestBend: new Float32Array(count),
  traits: new Uint8Array(count),
  /** Where the last lane that runs along with it leaves it, or −Infinity. */
  alongsideUntil: new Float32Array(count),
  /** That lane, if there is just one; otherwise NONE. */
  soleAlongside: new Int32Array(count),
  /** Its place from the kerb. */
  place: new Uint8Array(count),
  endNode: new Int32Array(count),
  ring: new Int32Array(count),
  /** For a turn, the lane that it leads to; otherwise NONE. */
  turnsInto: new Int32Array(count),
  /** Its gates are those from the first up to but not including the other. */
  firstGate: new Int32Array(count),
  afterGates: new Int32Array(count),

  /** By gate. Its line for a car and for a large vehicle lie side by side. */
  gateLane: new Int32Array(gates),
  gateLines: new Float64Array(2 * gates),
  gateEnd: new Float64Array(gates),
  gateLight: new Int32Array(gates),
});

/**
 * A table belongs to one world. That of the world `before` an edit is written over where it fits, since a city's takes
 * 10 MB, and a few of those would set off a collection of the whole heap.
 */
export function laneTableOf(
  { lanes, gates }: LaneNetwork,
  before?: { network: LaneNetwork; laneTable: LaneTable },
): LaneTable {
  if (before?.network.lanes === lanes) return before.laneTable;
  const fits = before?.network.lanes.length === lanes.length && before.network.gates.length === gates.length;
  const table = fits ? before.laneTable : createTable(lanes.length, gates.length);
  const old = fits ? before.network.lanes : undefined;
  lanes.forEach((lane, index) => {
    if (old && lane === old[index]) return;
    table.endNode[index] = lane.endNode;
    table.length[index] = lane.length;
    table.speedLimit[index] = lane.speedLimit;
    table.entrySpeed[index] = lane.entrySpeed;
    table.slowestBend[index] = lane.bendSpeeds.reduce((least, speed) => Math.min(least, speed), Infinity);
    table.traits[index] =
      (lane.pathId === undefined ? 0 : IS_PATH) |
      (lane.bendSpeeds.length > 0 ? BENDS : 0) |
      (lane.next.length > 1 ? FORKS : 0) |
      (lane.next.length === 0 ? ENDS : 0);
    table.alongsideUntil[index] = lane.alongside.reduce((last, { end }) => Math.max(last, end + 0.01), -Infinity);
    table.soleAlongside[index] = lane.lanesAlongside.length === 1 ? lane.lanesAlongside[0] : NONE;
    table.place[index] = lane.road?.place ?? 0;
    table.ring[index] = lane.ring;
    table.turnsInto[index] = lane.turn ? lane.next[0].lane : NONE;
    table.firstGate[index] = lane.gates.length > 0 ? lane.gates[0].index : 0;
    table.afterGates[index] = table.firstGate[index] + lane.gates.length;
    for (const { index: gate, carLine, line, end, lights } of lane.gates) {
      table.gateLane[gate] = index;
      table.gateLines[2 * gate] = carLine;
      table.gateLines[2 * gate + 1] = line;
      table.gateEnd[gate] = end;
      table.gateLight[gate] = lights.length > 1 ? BY_WAY : (lights.at(0)?.light ?? NONE);
    }
  });
  return table;
}
