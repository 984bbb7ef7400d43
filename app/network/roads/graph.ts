// Brings the road graph from one scene to the next, and notes the places that the difference touches.
import { listChanges } from '../../scene/list-changes';
import { spawnsPedestrians } from '../../scene/pedestrians';
import type { RoadNode } from '../../scene/types';
import type { PathLanes } from '../path-lanes';
import { byId, type Edge, type Place } from './graph-types';
import { stripOfPath, stripOfRoad, type RoadScene, type Strip } from './strips';

/** Whether the edit from `a` to `b` keeps a node's lanes: a name or the timing of a signal makes no difference. */
export function sameShape(a: RoadNode, b: RoadNode): boolean {
  // A plan of its own only retimes a node that had a generated one. The way back needs its shape, to generate one.
  const isRetimed = b.control === 'signal' && b.signal !== undefined;
  const shape = ({ id, position: { x, y, z }, control, signal, ...node }: RoadNode) =>
    JSON.stringify([
      id,
      x,
      y,
      z,
      control,
      isRetimed || !signal,
      !node.blockSignal,
      node.crosswalks,
      node.isEdge,
      node.majorArms,
      node.bans,
      node.connections,
    ]);
  return a === b || shape(a) === shape(b);
}

/** Records by id, and in the order of their ids, which no history of edits can change. */
class Register<Item extends { id: string }> {
  private readonly items = new Map<string, Item>();
  private sorted: Item[] = [];
  private readonly dropped = new Set<Item>();
  private isSorted = true;

  get(id: string | undefined): Item | undefined {
    return id === undefined ? id : this.items.get(id);
  }

  add(item: Item): Item {
    this.items.set(item.id, item);
    this.sorted.push(item);
    this.isSorted = false;
    return item;
  }

  delete(item: Item): void {
    this.items.delete(item.id);
    this.dropped.add(item);
  }

  inOrder(): readonly Item[] {
    if (this.dropped.size > 0) this.sorted = this.sorted.filter((item) => !this.dropped.has(item));
    if (!this.isSorted) this.sorted.sort(byId);
    this.dropped.clear();
    this.isSorted = true;
    return this.sorted;
  }
}

export class RoadGraph {
  readonly places = new Register<Place>();
  readonly roads = new Register<Edge>();
  pathEdges = new Map<string, Edge>();
  /** The places whose shape must be worked out again. */
  readonly touched = new Set<Place>();
  private terminals = new Set<Place>();

  /** Returns whether any signal was retimed. */
  takeRoads(before: RoadScene | undefined, scene: RoadScene): boolean {
    const stale = new Set(before?.roadTypes === scene.roadTypes ? [] : this.roads.inOrder());
    const [nodes, roads] = [
      listChanges(before?.nodes ?? [], scene.nodes),
      listChanges(before?.roads ?? [], scene.roads),
    ];
    let isRetimed = false;
    for (const node of nodes.come) {
      const known = this.places.get(node.id);
      const place = known ?? this.places.add(newPlace(node));
      if (!known || !sameShape(place.node, node)) {
        this.touched.add(place);
        for (const edge of place.edges) if (edge.road) stale.add(edge);
      } else if (node.signal && place.site?.junction.signal && place.site.junction.signal !== node.signal) {
        place.site.junction = { ...place.site.junction, signal: node.signal };
        isRetimed = true;
      }
      place.node = node;
    }
    for (const road of roads.come) {
      const edge = this.roads.get(road.id) ?? this.roads.add(newEdge(road.id));
      edge.road = road;
      stale.add(edge);
    }
    for (const road of roads.gone) {
      const edge = this.roads.get(road.id)!;
      if (edge.road !== road) continue;
      this.connect(edge);
      this.roads.delete(edge);
      stale.delete(edge);
    }
    for (const edge of stale) {
      const [from, to] = [this.places.get(edge.road!.from)!, this.places.get(edge.road!.to)!];
      this.connect(edge, from, to, stripOfRoad(scene, edge.road!, from.node.position, to.node.position, edge.strip));
    }
    for (const node of nodes.gone) {
      const place = this.places.get(node.id)!;
      if (place.node !== node) continue;
      this.places.delete(place);
      this.touched.add(place);
    }
    this.takeTerminals(scene);
    return isRetimed;
  }

  takePaths({ paths, nodes }: RoadScene, { lanes, firstLaneOfPath, lastLaneOfPath }: PathLanes): void {
    const before = this.pathEdges;
    this.pathEdges = new Map();
    for (const path of nodes.length > 0 ? paths : []) {
      const [first, last] = [firstLaneOfPath.get(path.id), lastLaneOfPath.get(path.id)];
      if (first === undefined || last === undefined) continue;
      for (const lane of new Set([first, last])) {
        const from = lane === first ? this.places.get(path.fork?.from) : undefined;
        const to = lane === last ? this.places.get(path.join) : undefined;
        if (!from && !to) continue;
        const id = `${path.id} ${from ? 'first' : 'last'}`;
        const edge = before.get(id) ?? newEdge(path.id);
        edge.pathLane = lane;
        this.connect(edge, from, to, stripOfPath(path, lanes[lane], edge.strip));
        this.pathEdges.set(id, edge);
      }
    }
    for (const [id, edge] of before) if (!this.pathEdges.has(id)) this.connect(edge);
  }

  private takeTerminals(scene: RoadScene): void {
    const driving = scene.spawners.filter((spawner) => !spawnsPedestrians(scene, spawner));
    const terminals = new Set(
      driving.flatMap(({ on, to = [] }) => [on, ...to]).flatMap((id) => this.places.get(id) ?? []),
    );
    for (const place of [...this.terminals, ...terminals]) {
      if (place.isTerminal !== terminals.has(place)) this.touched.add(place);
      place.isTerminal = terminals.has(place);
    }
    this.terminals = terminals;
  }

  private connect(edge: Edge, from?: Place, to?: Place, strip?: Strip): void {
    if (edge.from === from && edge.to === to && edge.strip === strip) return;
    for (const place of [edge.from, edge.to]) {
      if (!place) continue;
      place.edges = place.edges.filter((other) => other !== edge);
      this.touched.add(place);
    }
    edge.from = from;
    edge.to = to;
    edge.strip = strip;
    for (const place of [from, to]) {
      if (!place || place.edges.includes(edge)) continue;
      place.edges.push(edge);
      this.touched.add(place);
    }
  }
}

function newPlace(node: RoadNode): Place {
  return { id: node.id, node, isTerminal: false, edges: [], ends: [], wedges: [], runsThrough: false, site: undefined };
}

function newEdge(id: string): Edge {
  return {
    id,
    road: undefined,
    from: undefined,
    to: undefined,
    strip: undefined,
    wanted: [0, 0],
    shape: undefined,
    rows: [undefined, undefined],
    pathLane: -1,
  };
}
