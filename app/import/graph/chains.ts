// Makes one link of all that lie end to end between two junctions, and deals with those that lead nowhere.
import { between, boundsOf, groundDistance, minus, offset, unit } from '../../maths/vectors';
import { count } from '../street-map';
import { farEnd, isJunction, isOneWay, isStart, lanesIn, lanesOut, lengthOfLine } from './graph';
import { pointOut, removeLink, reverseLink, sectionAt, turnBetween, type End, type Graph } from './graph';

/** A shorter dead end is all junction. */
const SHORTEST_STUB = 14;
/** Traffic comes in at a cut end, so it has room for a bus outside the junction. */
const SHORTEST_ENTRANCE = 35;
/** Where the map does not say where it was cut, dead ends within this share of its rim are taken to be. */
const RIM_SHARE = 0.05;
const SHARPEST_CORNER = 135;
/** How far each branch of a cut fork is drawn back. */
const FORK_GAP = 10;

export function joinChains(graph: Graph): void {
  const swallowed = new Set<End>();
  for (const hub of graph.hubs) {
    if (hub.ends.length !== 2 || hub.plan) continue;
    const [a, b] = hub.ends[0].link.line.length >= hub.ends[1].link.line.length ? hub.ends : [...hub.ends].reverse();
    const carriesOn = (from: End, to: End) =>
      from.moves.has(to) ? true : lanesIn(from).length === 0 && lanesOut(to).length === 0;
    if (a.link === b.link || !carriesOn(a, b) || !carriesOn(b, a)) continue;
    if (isStart(a) === isStart(b)) reverseLink(b.link);
    const [{ link }, other, far] = [a, b.link, farEnd(b)];
    if (isStart(a)) link.line = [...other.line.slice(0, -1), ...link.line];
    else link.line.splice(-1, 1, ...other.line);
    link.ends[isStart(a) ? 0 : 1] = far;
    far.link = link;
    graph.links.delete(other);
    graph.hubs.delete(hub);
    swallowed.add(a).add(b);
  }
  graph.bannedRoutes = graph.bannedRoutes.flatMap((route) => {
    const kept = route.filter((end) => !swallowed.has(end));
    if (swallowed.has(route[0]) && kept.length > 0) kept.unshift(...entryBefore(kept[0], route[0]));
    return kept.length > 1 ? [kept] : [];
  });
}

/** A route that began in the middle of a link now begins where that link meets the hub of its first exit. */
function entryBefore(exit: End, old: End): End[] {
  const isOnLink = ({ link }: End) => link.line.some(({ x, z }) => x === old.hub.x && z === old.hub.z);
  return exit.hub.ends.filter((end) => end !== exit && isOnLink(end)).slice(0, 1);
}

/** Where a map is cut at a fork, the two branches that are left meet in a point. No one drives round that. */
export function partCutForks({ hubs }: Graph): void {
  for (const hub of hubs) {
    if (hub.ends.length !== 2 || hub.plan) continue;
    const [a, b] = hub.ends;
    const isFork = hub.isEdge || isOneWay(sectionAt(a)) || isOneWay(sectionAt(b));
    if (!isFork || a.link === b.link || Math.abs(turnBetween(a, b)) < SHARPEST_CORNER) continue;
    hubs.delete(hub);
    for (const end of [a, b]) {
      const { line } = end.link;
      const [tip, next] = isStart(end) ? line : [line.at(-1)!, line.at(-2)!];
      Object.assign(tip, between(tip, next, Math.min(0.5, FORK_GAP / groundDistance(tip, next))));
      end.hub = { x: tip.x, y: 0, z: tip.z, ends: [end], isEdge: true };
      end.moves.clear();
      hubs.add(end.hub);
    }
  }
}

/** A one-way road or a main road does not simply stop, so where one does the map was cut. */
export function markEdges({ hubs }: Graph): void {
  const isKnown = [...hubs].some(({ isEdge }) => isEdge);
  const { min, max } = boundsOf([...hubs].filter(isJunction));
  const isOnRim = (value: number, low: number, high: number) =>
    !(Math.abs(value - (low + high) / 2) < (high - low) * (0.5 - RIM_SHARE));
  for (const hub of hubs) {
    const section = sectionAt(hub.ends[0]);
    const isMain = section.class !== 'residential' && section.class !== 'living-street';
    const isOuter = !isKnown && hub.isEdge !== false && (isOnRim(hub.x, min.x, max.x) || isOnRim(hub.z, min.z, max.z));
    hub.isEdge = hub.ends.length === 1 && (hub.isEdge || isOneWay(section) || isMain || isOuter);
  }
}

export function dropStubs(graph: Graph): void {
  for (const link of graph.links) {
    const deadEnds = link.ends.filter(({ hub }) => hub.ends.length === 1);
    const isEntrance = deadEnds.length === 1 && deadEnds[0].hub.isEdge;
    if (deadEnds.length === 0 || lengthOfLine(link.line) >= (isEntrance ? 0.5 : SHORTEST_STUB)) continue;
    removeLink(graph, link);
    count(graph.leftOut, `dead ends shorter than ${SHORTEST_STUB} m`);
  }
}

export function lengthenEntrances({ hubs }: Graph): void {
  for (const hub of hubs) {
    if (hub.ends.length !== 1 || !hub.isEdge) continue;
    const [end] = hub.ends;
    const lacking = SHORTEST_ENTRANCE - lengthOfLine(end.link.line);
    if (lacking <= 0) continue;
    Object.assign(hub, offset(hub, unit(minus(hub, pointOut(end, 10))), lacking));
    end.link.line.splice(isStart(end) ? 0 : Infinity, 0, { x: hub.x, y: 0, z: hub.z, section: sectionAt(end) });
  }
}
