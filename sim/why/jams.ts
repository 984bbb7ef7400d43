// Ranks the places that hold traffic up. What is lost on a lane is laid at the junction or crossing that it leads to,
// unless the way on from there is itself backed up: then it belongs to the jam ahead.
import { delayOn, lossOn, vehiclesOn } from '../measures/lanes';
import type { Jam } from '../protocol/why';
import type { World } from '../state/state';
import { NONE } from '../state/table';
import { placeAhead } from './places';

const MOST_JAMS = 50;
/** Seconds that a vehicle loses: on one lane for that to count, and in a whole queue for it to be a jam. */
const LEAST = { onLane: 3, inJam: 30 };
/** Vehicles held up for each metre of a lane that is backed up to its start. At a standstill there are about 0.13. */
const BACKED_UP = 0.07;
/** Metres of lane on which no queue can stand, so that drivers wait before it for the junction beyond. */
const TOO_SHORT = 15;
const LANES_IN_SLICE = 2000;

/** The lane at the head of a lane's queue, and the seconds lost from here to there. */
interface Head {
  lane: number;
  seconds: number;
}

/** The worst first. It pauses now and then for a city's sake, and gives up if an edit has renumbered the lanes. */
export function* findJams(world: World): Generator<undefined, Jam[] | undefined> {
  const { network, laneTable } = world;
  const heads = new Map<number, Head>();
  const jams = new Map<string, Jam>();
  for (let lane = 0; lane < network.lanes.length; lane++) {
    if (lane % LANES_IN_SLICE === 0) yield;
    if (world.network.lanes !== network.lanes) return undefined;
    if (delayOn(world.state.measures, lane, laneTable.length[lane]) < LEAST.onLane) continue;
    const head = headOf(world, lane, heads);
    const place = placeAhead(world, head.lane);
    const jam = jams.get(place.id) ?? { place, heldUp: 0, seconds: 0, armId: undefined };
    jams.set(place.id, jam);
    jam.heldUp += lossOn(world.state.measures, lane);
    if (head.seconds > jam.seconds) [jam.seconds, jam.armId] = [head.seconds, armOf(world, head.lane)];
  }
  return [...jams.values()]
    .filter(({ seconds }) => seconds >= LEAST.inJam)
    .sort((a, b) => b.heldUp - a.heldUp)
    .slice(0, MOST_JAMS);
}

function headOf(world: World, first: number, heads: Map<number, Head>): Head {
  const queue = new Set<number>();
  let ahead = first;
  for (; ahead !== NONE && !heads.has(ahead) && !queue.has(ahead); ahead = heldBy(world, ahead)) queue.add(ahead);
  // A ring has no head, so it is taken to end where the walk came round.
  let head = heads.get(ahead);
  for (const lane of [...queue].reverse()) {
    const seconds = delayOn(world.state.measures, lane, world.laneTable.length[lane]);
    head = { lane: head?.lane ?? lane, seconds: seconds + (head?.seconds ?? 0) };
    heads.set(lane, head);
  }
  return heads.get(first)!;
}

/** The lane further on that holds up a lane's traffic, or NONE: the fullest that is backed up, or else a stub. */
function heldBy({ network: { lanes }, laneTable, state: { measures } }: World, lane: number): number {
  const onwardOf = (way: number) => (laneTable.turnsInto[way] === NONE ? way : laneTable.turnsInto[way]);
  let [fullest, mostFull, busiest, mostBusy] = [NONE, BACKED_UP, NONE, 0];
  for (const { lane: way } of lanes[lane].next) {
    const busy = vehiclesOn(measures, way);
    const full = lossOn(measures, onwardOf(way)) / laneTable.length[onwardOf(way)];
    if (busy > 0 && full > mostFull) [fullest, mostFull] = [onwardOf(way), full];
    if (busy > mostBusy) [busiest, mostBusy] = [way, busy];
  }
  if (fullest !== NONE || busiest === NONE) return fullest;
  const isFree = lanes[busiest].gates.every(
    ({ yields, lights, mustStop }) => !yields.length && !lights.length && !mustStop,
  );
  return isFree && laneTable.length[onwardOf(busiest)] < TOO_SHORT ? onwardOf(busiest) : NONE;
}

function armOf({ network: { lanes } }: World, lane: number): string | undefined {
  const { turn, previous } = lanes[lane];
  return lanes[turn ? (previous[0] ?? lane) : lane].road?.roadIds.at(-1);
}
