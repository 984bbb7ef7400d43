import { sameButForNotes } from '../scene/notes';
import type { Crossing, Scene } from '../scene/types';
import { cornersBetween, curveThrough } from './curve';
import { findFootCrossings } from './foot-crossings';
import type { Curve, Layout } from './layout-types';
import { pathLanes, type PathLanes } from './path-lanes';
import { lineOnArm } from './roads/beside';
import { mayHaveSignal } from './roads/control';
import { RoadGraph } from './roads/graph';
import { byId, farPlace, type Place } from './roads/graph-types';
import { withRoadLanes } from './roads/road-lanes';
import { curvesAlong, traceRows } from './roads/rows';
import { Shaper } from './roads/shapes';
import { lanesOnArm, type RoadScene } from './roads/strips';
import type { Junction, RoadShape, Turn } from './roads/types';
import { findStopLines } from './stop-lines';

export { sameShape } from './roads/graph';

export type LayoutScene = RoadScene & Pick<Scene, 'crossings'>;

const INPUTS = ['settings', 'roadTypes', 'nodes', 'roads', 'paths', 'spawners', 'crossings'] as const;

interface Draft {
  scene: LayoutScene;
  graph: RoadGraph;
  shaper: Shaper;
  paths: PathLanes;
  mayHaveSignals: Set<Place>;
  /** The last layout, for as long as its lanes hold, and what else has changed since. */
  laid: { layout: Layout; crossings: Crossing[]; isRetimed: boolean } | undefined;
}

let last: Draft | undefined;

/** Brings the road graph to a scene, and shapes nothing. */
function draftOf(scene: LayoutScene): Draft {
  if (last?.scene === scene) return last;
  const side = scene.settings.drivingSide;
  const before = last?.scene.settings.drivingSide === side ? last : undefined;
  if (before && INPUTS.every((input) => before.scene[input] === scene[input])) return Object.assign(before, { scene });
  // Should a broken scene throw, the graph is left half changed and must not be used again.
  last = undefined;

  const { graph, shaper, mayHaveSignals } = before ?? {
    graph: new RoadGraph(),
    shaper: new Shaper(side),
    mayHaveSignals: new Set<Place>(),
  };
  const isRetimed = graph.takeRoads(before?.scene, scene);
  const kept =
    before && sameButForNotes(before.scene.paths, scene.paths) && graph.touched.size === 0 ? before : undefined;
  const paths = kept?.paths ?? pathLanes(scene);
  if (!kept) graph.takePaths(scene, paths);
  if (kept?.laid && isRetimed) kept.laid.isRetimed = true;
  shaper.touch(graph.touched);
  for (const place of graph.touched) {
    if (place.edges.length > 0 && mayHaveSignal(place)) mayHaveSignals.add(place);
    else mayHaveSignals.delete(place);
  }
  graph.touched.clear();
  return (last = { scene, graph, shaper, paths, mayHaveSignals, laid: kept?.laid });
}

/** Gives the same `lanes` until some path, road or node changes shape, and the same `stopLines` until a square does too. */
export function layoutScene(scene: LayoutScene): Layout {
  const draft = draftOf(scene);
  const { graph, shaper, paths, laid } = draft;
  last = undefined;
  let layout: Layout;
  if (laid) {
    layout = laid.isRetimed ? { ...laid.layout, junctions: junctionsOf(graph) } : laid.layout;
    if (!sameSquares(laid.crossings, scene.crossings)) layout = withStopLines(layout, scene);
  } else {
    traceRows(shaper.settleAll());
    const { firstLaneOfPath, footpaths } = paths;
    const ways = { firstLaneOfPath, footpaths, junctions: junctionsOf(graph), ...withRoadLanes(graph, paths) };
    layout = withStopLines({ ...ways, footCrossings: findFootCrossings(ways.lanes, footpaths) }, scene);
  }
  last = Object.assign(draft, { laid: { layout, crossings: scene.crossings, isRetimed: false } });
  return layout;
}

/** The same as the layout's, for the cost of one junction. */
export function junctionOf(scene: LayoutScene, nodeId: string): Junction | undefined {
  const { graph, shaper } = draftOf(scene);
  const place = graph.places.get(nodeId);
  shaper.settle(place);
  return place?.site?.junction;
}

/** A turn with some metres of the lanes before and after it, for the cost of its junction alone. */
export function trackThrough(scene: LayoutScene, turn: Turn, metres: number): Curve {
  const { ends, site } = draftOf(scene).graph.places.get(turn.nodeId)!;
  const alongArm = (id: string, way: 'incoming' | 'outgoing', lane: number) => {
    const arm = ends.findIndex(({ strip }) => strip.id === id);
    const [end, trim] = [ends[arm], site!.trims[arm]];
    return lineOnArm(end, trim, Math.min(trim + metres, end.strip.curve.length), lanesOnArm(end)[way][lane]);
  };
  return curveThrough([
    ...alongArm(turn.from, 'incoming', turn.fromLane).reverse(),
    ...cornersBetween(turn.curve, 0, turn.curve.length),
    ...alongArm(turn.to, 'outgoing', turn.toLane),
  ]);
}

/** The same as the layout's, for the cost of the junctions at its ends. */
export function shapeOf(scene: LayoutScene, roadId: string): RoadShape | undefined {
  const { graph, shaper } = draftOf(scene);
  const edge = graph.roads.get(roadId);
  shaper.settle(edge?.from);
  shaper.settle(edge?.to);
  return edge?.strip && edge.shape;
}

/** The layout's lanes that run along a road, and the turns at their ends, for the cost of the roads that they cover. */
export function lanesAlong(scene: LayoutScene, roadId: string): { roadIds: string[]; curves: Curve[] } {
  const { graph, shaper } = draftOf(scene);
  const edge = graph.roads.get(roadId);
  if (!edge?.strip) return { roadIds: [roadId], curves: [] };
  const [strip, edges, places] = [edge.strip, new Set([edge]), new Set([edge.from!, edge.to!])];
  for (const place of places) {
    shaper.settle(place);
    for (const end of place.runsThrough ? place.ends : []) {
      edges.add(end.edge);
      places.add(farPlace(end)!);
    }
  }
  const rows = [true, false].flatMap((isStart) => curvesAlong({ edge, strip, isStart }));
  const turns = [...places].flatMap(({ site }) => site!.links.map(({ turn }) => turn.curve));
  return { roadIds: [...edges].map(({ id }) => id), curves: [...rows, ...turns] };
}

export const signalledJunctions = (scene: LayoutScene): Junction[] =>
  [...draftOf(scene).mayHaveSignals]
    .sort(byId)
    .flatMap(({ id }) => junctionOf(scene, id) ?? [])
    .filter(({ signal }) => signal);

/** Shapes junctions that nobody has asked for yet, so that a later layout is quick. Returns whether any are left. */
export function shapeAhead(scene: LayoutScene, hasTime: () => boolean): boolean {
  const { shaper } = draftOf(scene);
  for (const place of shaper.unsettled) {
    if (!hasTime()) return true;
    shaper.settle(place);
  }
  return false;
}

function junctionsOf({ places }: RoadGraph): Layout['junctions'] {
  const junctions: Layout['junctions'] = new Map();
  for (const { id, site } of places.inOrder()) if (site) junctions.set(id, site.junction);
  return junctions;
}

const withStopLines = (layout: Omit<Layout, 'stopLines'>, { crossings }: LayoutScene): Layout => ({
  ...layout,
  stopLines: findStopLines(layout.lanes, crossings),
});

function sameSquares(before: Crossing[], after: Crossing[]): boolean {
  const same = (a: Crossing, b: Crossing) =>
    a.id === b.id &&
    a.heading === b.heading &&
    a.size === b.size &&
    a.position.x === b.position.x &&
    a.position.y === b.position.y &&
    a.position.z === b.position.z;
  return before === after || (before.length === after.length && before.every((a, index) => same(a, after[index])));
}
