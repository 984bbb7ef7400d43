// Makes one hub of a cluster. It allows just the turns that could be driven through the cluster.
import { between, boundsOf, scaled } from '../../maths/vectors';
import { angleBetween } from '../../network/roads/wedges';
import { count } from '../street-map';
import { bendArms } from './bend-arms';
import type { Cluster } from './clusters';
import { farEnd, outwardOf, type End, type Graph, type Hub, type Move } from './graph';

/** A way through that winds further than this goes round an island to dodge a ban. */
const LONGEST_WINDING = 250;

export function joinCluster(graph: Graph, cluster: Cluster): void {
  const { hubs, inner } = cluster;
  const arms = hubs.flatMap(({ ends }) => ends.filter(({ link }) => !inner.has(link)));
  const banned = graph.bannedRoutes.filter(([entry]) => hubs.includes(entry.hub));
  const moves = arms.map((arm) => movesThrough(arm, cluster, banned));
  const { min, max } = boundsOf(cluster.isRoundabout ? [...inner].flatMap(({ line }) => line) : hubs);
  const controls = hubs.map(({ control }) => control);
  const control = controls.includes('signal') ? 'signal' : cluster.isRoundabout ? 'first-come' : controls.find(Boolean);
  const hub: Hub = { ...between(min, max, 0.5), ends: arms, control };
  count(
    graph.leftOut,
    'signal plans of junctions that were joined, which get generated ones',
    hubs.filter(({ plan }) => plan).length,
  );

  graph.bannedRoutes = graph.bannedRoutes.flatMap((route) => {
    const kept = route.filter((end, step) => step === 0 || !inner.has(end.link));
    if (!inner.has(route[0].link) && !inner.has(route.at(-1)!.link)) return kept.length > 2 ? [kept] : [];
    if (kept.length > 2) count(graph.leftOut, 'turn restrictions that span junctions too far apart to join');
    return [];
  });
  for (const link of inner) graph.links.delete(link);
  for (const old of hubs) graph.hubs.delete(old);
  if (arms.length > 0) graph.hubs.add(hub);
  arms.forEach((arm, index) => Object.assign(arm, { hub, moves: moves[index] }));
  bendArms(hub, hubs);
}

function movesThrough(entry: End, { inner, isRoundabout }: Cluster, banned: End[][]): Map<End, Move> {
  const moves = new Map<End, Move>();
  const routes: { arrivals: End[]; exits: End[]; winding: number }[] = [{ arrivals: [entry], exits: [], winding: 0 }];
  const isBanned = (arrivals: End[], exits: End[]) =>
    banned.some((route) => {
      const first = exits.length - route.length + 1;
      return arrivals[first] === route[0] && route.every((end, step) => step === 0 || exits[first + step - 1] === end);
    });
  const tries = new Map<End, number>();
  for (const { arrivals, exits, winding } of routes) {
    const arrival = arrivals.at(-1)!;
    for (const [exit, last] of arrival.moves) {
      const onward = [...exits, exit];
      const wound = winding + angleBetween(scaled(outwardOf(arrival), -1), outwardOf(exit));
      if (isBanned(arrivals, onward) || (!isRoundabout && Math.abs(wound) > LONGEST_WINDING)) continue;
      if (!inner.has(exit.link)) {
        if (exit !== entry && !moves.has(exit)) moves.set(exit, spliced(entry.moves.get(onward[0])!, last));
      } else if (!arrivals.some(({ hub }) => hub === farEnd(exit).hub) && (tries.get(exit) ?? 0) <= banned.length + 1) {
        tries.set(exit, (tries.get(exit) ?? 0) + 1);
        routes.push({ arrivals: [...arrivals, farEnd(exit)], exits: onward, winding: wound });
      }
    }
  }
  return moves;
}

/** From the lanes that the first move starts in to those that the last one ends in. */
function spliced(first: Move, last: Move): Move {
  if (first === last) return first;
  if (!first.lanes || !last.lanes) return {};
  const [from, to] = [first.lanes, last.lanes].map((pairs, side) =>
    [...new Set(pairs.map((pair) => pair[side]))].sort(),
  );
  const pairs = Math.max(from.length, to.length);
  return {
    lanes: Array.from({ length: pairs }, (_, at) => [
      from[Math.min(at, from.length - 1)],
      to[Math.min(at, to.length - 1)],
    ]),
  };
}
