// What drivers read of lanes at every step, as columns. A city's lanes are objects spread over a large heap, and
// reading them there costs more than the driving does.
import type { NetworkLane } from '../../app/network/types';
import { NONE } from './table';

/** Bits of `traits`. */
export const IS_PATH = 1;
export const BENDS = 2;
export const ENDS = 4;
export const HAS_CAR_GATES = 8;

export type LaneTable = ReturnType<typeof createTable>;

const tables = new WeakMap<NetworkLane[], LaneTable>();

const createTable = (count: number) => ({
  length: new Float64Array(count),
  speedLimit: new Float32Array(count),
  entrySpeed: new Float32Array(count),
  traits: new Uint8Array(count),
  /** Where the last lane that runs along with it leaves it, or −Infinity. */
  alongsideUntil: new Float32Array(count),
  /** Its place from the kerb. */
  place: new Uint8Array(count),
  endNode: new Int32Array(count),
  ring: new Int32Array(count),
  /** For a turn, the lane that it leads to; otherwise NONE. */
  turnsInto: new Int32Array(count),
});

/** Rows are copied from the table of the lanes `before` an edit, where a lane is the very same. */
export function laneTableOf(lanes: NetworkLane[], before: NetworkLane[] = []): LaneTable {
  if (tables.has(lanes)) return tables.get(lanes)!;
  const old = before.length === lanes.length ? tables.get(before) : undefined;
  const table = createTable(lanes.length);
  if (old) for (const name of Object.keys(table) as (keyof LaneTable)[]) table[name].set(old[name]);
  lanes.forEach((lane, index) => {
    if (old && lane === before[index]) return;
    table.endNode[index] = lane.endNode;
    table.length[index] = lane.length;
    table.speedLimit[index] = lane.speedLimit;
    table.entrySpeed[index] = lane.entrySpeed;
    table.traits[index] =
      (lane.pathId === undefined ? 0 : IS_PATH) |
      (lane.bendSpeeds.length > 0 ? BENDS : 0) |
      (lane.gates.some(({ carLine }) => carLine < Infinity) ? HAS_CAR_GATES : 0) |
      (lane.next.length === 0 ? ENDS : 0);
    table.alongsideUntil[index] = lane.alongside.reduce((last, { end }) => Math.max(last, end + 0.01), -Infinity);
    table.place[index] = lane.road?.place ?? 0;
    table.ring[index] = lane.ring;
    table.turnsInto[index] = lane.turn ? lane.next[0].lane : NONE;
  });
  tables.set(lanes, table);
  return table;
}
