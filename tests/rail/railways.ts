import { railwayOf } from '../../app/network/railway';
import { createScene } from '../../app/scene/complete';

export const node = (id, x, z, rest = {}) => ({ id, position: { x, y: 0, z }, ...rest });

/** Roads through these nodes in turn, each named for its two ends. */
export const through = (type, ids, rest = {}) =>
  ids.slice(1).map((to, at) => ({ id: `${ids[at]}-${to}`, from: ids[at], to, type, ...rest }));

const signalled = (name, count, place) =>
  Array.from({ length: count }, (_, at) => node(`${name}${at}`, ...place(at), { blockSignal: true }));

const ids = (nodes) => nodes.map(({ id }) => id);

/** One track parts into two of six blocks each, which join again. The north one is the shorter. */
export function parallelTracks(seed, spawners, northRest = {}) {
  const north = signalled('n', 5, (at) => [700 + 200 * at, 0]);
  const south = signalled('s', 5, (at) => [700 + 200 * at, 60]);
  const ends = [node('in', 0, 0), node('part', 500, 0), node('join', 1700, 0), node('out', 2000, 0)];
  return createScene({
    settings: { seed },
    nodes: [...ends, ...north, ...south],
    roads: [
      ...through('rail', ['in', 'part']),
      ...through('rail', ['part', ...ids(north), 'join'], northRest),
      ...through('rail', ['part', ...ids(south), 'join', 'out']),
    ],
    spawners,
  });
}

export function loop(seed, signals, spawners) {
  const [count, radius] = [12, 250];
  const place = (at) => [radius * Math.cos((2 * Math.PI * at) / count), radius * Math.sin((2 * Math.PI * at) / count)];
  const nodes = Array.from({ length: count }, (_, at) => node(`r${at}`, ...place(at), { blockSignal: at < signals }));
  return createScene({ settings: { seed }, nodes, roads: through('rail', [...ids(nodes), 'r0']), spawners });
}

/** Four one-way tracks cross as in a noughts-and-crosses board, too close for a train to stand between two. */
export function diamonds(seed, spawners) {
  const at = { a: [0, 0], b: [40, 0], c: [40, 40], d: [0, 40] };
  const far = { w: [-400, 0], e: [400, 0], n: [40, -400], s: [40, 400] };
  const back = { e2: [400, 40], w2: [-400, 40], s2: [0, 400], n2: [0, -400] };
  const lines = ['w a b e', 'n b c s', 'e2 c d w2', 's2 d a n2'];
  return createScene({
    settings: { seed },
    nodes: Object.entries({ ...at, ...far, ...back }).map(([id, [x, z]]) => node(id, x, z)),
    roads: lines.flatMap((line) => through('rail', line.split(' '))),
    spawners,
  });
}

/** A street with a signal soon after it crosses a double track, so that queues reach back to the rails. */
export function levelCrossing(seed, spawners, rest = {}) {
  const signal = { phases: [{ go: ['x-light', 'light-south'], green: 15 }, { go: ['light-side'], green: 25 }] }; // prettier-ignore
  return createScene({
    settings: { seed, ...rest },
    nodes: [
      ...[node('west', -900, 0), node('x', 0, 0), node('east', 900, 0)],
      ...[node('north', 40, -200), node('light', -14, 70, { signal }), node('south', -40, 200), node('side', 150, 90)],
    ],
    roads: [
      ...through('double-rail', ['west', 'x', 'east']),
      ...through('street', ['north', 'x', 'light', 'south']),
      ...through('street', ['light', 'side']),
    ],
    spawners,
  });
}

/** By where their bodies are, and not by what they hold. */
export function sharesBlock({ world: { network, state } }) {
  const { entries, front } = state.places.visits;
  return railwayOf(network.lanes).blocks.some(({ lanes }) => {
    const trains = new Set();
    for (const lane of lanes)
      for (let visit = front[lane]; visit >= 0; visit = entries.behind[visit]) trains.add(entries.vehicle[visit]);
    return trains.size > 1;
  });
}
