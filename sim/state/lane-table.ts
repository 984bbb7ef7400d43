// What drivers read of lanes at every step, as columns. A city's lanes are objects spread over a large heap, and
// reading them there costs more than the driving does.
import type { NetworkLane } from '../../app/network/types';
import { NONE } from './table';

/** Bits of `traits`. */
export const IS_PATH = 1;
export const BENDS = 2;
export const ENDS = 4;

export type LaneTable = ReturnType<typeof createTable>;

const tables = new WeakMap<NetworkLane[], LaneTable>();

const createTable = (count: number) => ({
  length: new Float64Array(count),
  speedLimit: new Float32Array(count),
  entrySpeed: new Float32Array(count),
  traits: new Uint8Array(count),
  /** Where the last lane that runs along with it leaves it, or −Infinity. */
  alongsideUntil: new Float32Array(count).fill(-Infinity),
  /** Its place from the kerb. */
  place: new Uint8Array(count),
  ring: new Int32Array(count),
  /** For a turn, the lane that it leads to; otherwise NONE. */
  turnsInto: new Int32Array(count),
});

export function laneTableOf(lanes: NetworkLane[]): LaneTable {
  if (tables.has(lanes)) return tables.get(lanes)!;
  const table = createTable(lanes.length);
  lanes.forEach((lane, index) => {
    table.length[index] = lane.length;
    table.speedLimit[index] = lane.speedLimit;
    table.entrySpeed[index] = lane.entrySpeed;
    table.traits[index] =
      (lane.pathId === undefined ? 0 : IS_PATH) |
      (lane.bendSpeeds.length > 0 ? BENDS : 0) |
      (lane.next.length === 0 ? ENDS : 0);
    for (const { end } of lane.alongside)
      table.alongsideUntil[index] = Math.max(table.alongsideUntil[index], end + 0.01);
    table.place[index] = lane.road?.place ?? 0;
    table.ring[index] = lane.ring;
    table.turnsInto[index] = lane.turn ? lane.next[0].lane : NONE;
  });
  tables.set(lanes, table);
  return table;
}
