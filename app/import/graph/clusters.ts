// Finds the junctions that are too close together to be driven as separate ones. The shortest links go first.
import { groundDistance } from '../../maths/vectors';
import { LIMITS } from '../../scene/limits';
import { halfWidthOf } from '../records/road-types';
import { farEnd, isJunction, lengthOfLine, sectionAt, type End, type Graph, type Hub, type Link } from './graph';

/** Between the roads that cross a link at its two ends: less than this holds no bus. */
const SHORTEST_GAP = 13;
/** Signals this close are one set of lights, and a restriction along so short a way is about one junction. */
const LONGEST_INNER_LINK = 36;
const SHORTEST_RING_LINK = 13;
/** A bus cannot go round a smaller roundabout. */
const SHORTEST_RING = 62;
const WIDEST_CLUSTER = { plain: 42, signalled: 60, onRing: 15 };

export interface Cluster {
  hubs: Hub[];
  /** The links that vanish into it. */
  inner: Set<Link>;
  isRoundabout: boolean;
}

const isRing = (link: Link) => link.line[0].section.isRoundabout === true;

export function findClusters(graph: Graph): Cluster[] {
  const groups = new Map<Hub, Hub[]>();
  const groupOf = (hub: Hub) => groups.get(hub) ?? [hub];
  const lengths = new Map([...graph.links].map((link) => [link, lengthOfLine(link.line)]));
  const tinyRings = tinyRingsOf(graph, lengths);
  const tinyLinks = new Set(tinyRings.flat());
  const restricted = new Set(graph.bannedRoutes.flatMap((route) => route.slice(1, -1).map(({ link }) => link)));

  function innerLinks(hubs: Hub[]): Set<Link> {
    const isInner = (end: End) =>
      hubs.includes(farEnd(end).hub) &&
      (tinyLinks.has(end.link) || lengths.get(end.link)! < 1.5 * groundDistance(end.hub, farEnd(end).hub) + 25);
    return new Set(hubs.flatMap(({ ends }) => ends.filter(isInner).map(({ link }) => link)));
  }

  function isTooShort(link: Link): boolean {
    const [length, hubs] = [lengths.get(link)!, link.ends.map(({ hub }) => hub)];
    if (!hubs.every(({ ends }) => ends.length > 1)) return false;
    if (isRing(link)) return length < SHORTEST_RING_LINK;
    const isAtRing = hubs.some(({ ends }) => ends.some((end) => isRing(end.link) && !tinyLinks.has(end.link)));
    if (isAtRing || !hubs.every(isJunction)) return length < SHORTEST_GAP;
    if (length < LONGEST_INNER_LINK && (restricted.has(link) || hubs.every(({ control }) => control === 'signal')))
      return true;
    const across = (end: End) =>
      Math.max(...end.hub.ends.map((other) => (other === end ? 0 : halfWidthOf(sectionAt(other)))));
    return length < across(link.ends[0]) + across(link.ends[1]) + SHORTEST_GAP;
  }

  function join(members: Hub[]): void {
    const hubs = [...new Set(members.flatMap(groupOf))];
    const inner = innerLinks(hubs);
    const arms = hubs.flatMap(({ ends }) => ends.filter(({ link }) => !inner.has(link)));
    const widest = hubs.some(({ control }) => control === 'signal') ? WIDEST_CLUSTER.signalled : WIDEST_CLUSTER.plain;
    const isOnRing = arms.some(({ link }) => isRing(link));
    const isTooWide = hubs.some((a) =>
      hubs.some((b) => groundDistance(a, b) > (isOnRing ? WIDEST_CLUSTER.onRing : widest)),
    );
    if (!isTooWide && arms.length <= LIMITS.roadsAtNode) for (const hub of hubs) groups.set(hub, hubs);
  }

  for (const ring of tinyRings) join(ring.map(({ ends }) => ends[0].hub));
  const short = [...graph.links].filter(isTooShort).sort((a, b) => lengths.get(a)! - lengths.get(b)!);
  for (const { ends } of short) join(ends.map(({ hub }) => hub));
  return [...new Set(groups.values())].map((hubs) => {
    const inner = innerLinks(hubs);
    return { hubs, inner, isRoundabout: [...inner].some((link) => tinyLinks.has(link)) };
  });
}

function tinyRingsOf({ links }: Graph, lengths: Map<Link, number>): Link[][] {
  const unseen = new Set([...links].filter(isRing));
  const rings: Link[][] = [];
  for (const first of unseen) {
    const ring = new Set([first]);
    for (const link of ring) {
      unseen.delete(link);
      for (const { hub } of link.ends) for (const end of hub.ends) if (isRing(end.link)) ring.add(end.link);
    }
    const hubs = new Set([...ring].flatMap(({ ends }) => ends.map(({ hub }) => hub)));
    const length = [...ring].reduce((sum, link) => sum + lengths.get(link)!, 0);
    if (hubs.size === ring.size && length < SHORTEST_RING) rings.push([...ring]);
  }
  return rings;
}
