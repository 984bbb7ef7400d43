// Cuts a map's ways into links wherever they meet or carry a sign, and notes which turns each end allows.
import { addTo } from '../../maths/lists';
import { MAP_LIMITS } from '../../scene/limits';
import { count, ImportError, type MapNode, type MapWay, type StreetMap } from '../street-map';
import { lanesIn, lanesOut, type End, type Graph, type Hub, type Link } from './graph';

/** Where the map's own records went. */
export interface Sources {
  hubOf: Map<MapNode, Hub>;
  wayOf: Map<Link, MapWay>;
}

export function graphOf(map: StreetMap): { graph: Graph; sources: Sources } {
  const graph: Graph = { hubs: new Set(), links: new Set(), bannedRoutes: [], leftOut: new Map(map.leftOut) };
  const sources: Sources = { hubOf: new Map(), wayOf: new Map() };
  const runs = distinctRuns(map.ways, graph);
  const uses = new Map<MapNode, number>();
  for (const { nodes } of runs) for (const node of nodes) uses.set(node, (uses.get(node) ?? 0) + 1);

  function endAt(node: MapNode, link: Link): End {
    const hub = sources.hubOf.get(node) ?? { x: node.x, y: 0, z: node.z, ends: [], isEdge: node.isEdge };
    const end = { link, hub, moves: new Map() };
    sources.hubOf.set(node, hub);
    graph.hubs.add(hub);
    if (hub.ends.push(end) > MAP_LIMITS.roadsAtNode)
      throw new ImportError(`more than the limit of ${MAP_LIMITS.roadsAtNode} roads meet at one node`);
    return end;
  }

  for (const { way, nodes } of runs) {
    const { nodes: _all, ...section } = way;
    let start = 0;
    nodes.forEach((node, at) => {
      if (at === 0 || (at < nodes.length - 1 && uses.get(node) === 1 && !node.control && !node.sign)) return;
      const link = { line: nodes.slice(start, at + 1).map(({ x, z }) => ({ x, y: 0, z, section })) } as Link;
      link.ends = [endAt(nodes[start], link), endAt(node, link)];
      graph.links.add(link);
      sources.wayOf.set(link, way);
      start = at;
    });
  }
  for (const { ends } of graph.hubs) {
    for (const from of ends.filter((end) => lanesIn(end).length > 0))
      for (const to of ends) if (to !== from && lanesOut(to).length > 0) from.moves.set(to, {});
  }
  connectLanes(map, sources);
  return { graph, sources };
}

/** The ways, without repeated nodes and without the stretches that an earlier way has drawn already. */
function distinctRuns(ways: MapWay[], { leftOut }: Graph): { way: MapWay; nodes: MapNode[] }[] {
  const drawn = new Map<MapNode, MapNode[]>();
  return ways.flatMap((way) => {
    const runs = [way.nodes.slice(0, 1)];
    way.nodes.slice(1).forEach((node, before) => {
      const last = way.nodes[before];
      if (node === last) return;
      const steps = [...(way.forward.length ? [[last, node]] : []), ...(way.backward.length ? [[node, last]] : [])];
      if (steps.every(([from, to]) => drawn.get(from)?.includes(to))) return void runs.push([node]);
      for (const [from, to] of steps) addTo(drawn, from, to);
      runs.at(-1)!.push(node);
    });
    if (runs.length > 1) count(leftOut, 'stretches of road that are mapped twice');
    return runs.filter((nodes) => nodes.length > 1).map((nodes) => ({ way, nodes }));
  });
}

export const endsOfWay = ({ wayOf }: Sources, hub: Hub | undefined, way: MapWay): End[] =>
  hub?.ends.filter(({ link }) => wayOf.get(link) === way) ?? [];

function connectLanes({ connections }: StreetMap, sources: Sources): void {
  const connected = new Set<End>();
  for (const { from, fromLane, via, to, toLane } of connections) {
    const hub = sources.hubOf.get(via);
    for (const entry of endsOfWay(sources, hub, from)) {
      connected.add(entry);
      for (const exit of endsOfWay(sources, hub, to)) {
        const move = entry.moves.get(exit);
        if (move) (move.lanes ??= []).push([fromLane, toLane]);
      }
    }
  }
  for (const { moves } of connected) for (const [to, { lanes }] of moves) if (!lanes) moves.delete(to);
}
