import type { Crossing, Scene } from '../scene/types';
import type { Layout } from './layout-types';
import { pathLanes, type PathLanes } from './path-lanes';
import { RoadGraph } from './roads/graph';
import { withRoadLanes } from './roads/road-lanes';
import { traceRows } from './roads/rows';
import { shapePlaces } from './roads/shapes';
import type { RoadScene } from './roads/strips';
import { findStopLines } from './stop-lines';

export { sameShape } from './roads/graph';

export type LayoutScene = RoadScene & Pick<Scene, 'crossings'>;

const INPUTS = ['settings', 'roadTypes', 'nodes', 'roads', 'paths', 'spawners', 'crossings'] as const;

let last: { scene: LayoutScene; graph: RoadGraph; paths: PathLanes; layout: Layout } | undefined;

/** Gives the same `lanes` until some path, road or node changes shape, and the same `stopLines` until a square does too. */
export function layoutScene(scene: LayoutScene): Layout {
  const side = scene.settings.drivingSide;
  const before = last?.scene.settings.drivingSide === side ? last : undefined;
  if (before && INPUTS.every((input) => before.scene[input] === scene[input])) return before.layout;
  // Should a broken scene throw, the graph is left half changed and must not be used again.
  last = undefined;

  const graph = before?.graph ?? new RoadGraph();
  const isRetimed = graph.takeRoads(before?.scene, scene);
  const kept = before?.scene.paths === scene.paths && graph.touched.size === 0 ? before : undefined;
  const paths = kept?.paths ?? pathLanes(scene);
  let layout: Layout;
  if (kept) {
    layout = kept.layout;
    if (isRetimed) layout = { ...layout, junctions: junctionsOf(graph) };
    if (!sameSquares(kept.scene.crossings, scene.crossings)) layout = withStopLines(layout, scene);
  } else {
    graph.takePaths(scene, paths);
    traceRows(shapePlaces(graph.touched, side));
    graph.touched.clear();
    const { firstLaneOfPath } = paths;
    layout = withStopLines({ firstLaneOfPath, junctions: junctionsOf(graph), ...withRoadLanes(graph, paths) }, scene);
  }
  last = { scene, graph, paths, layout };
  return layout;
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
