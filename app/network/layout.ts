import type { Crossing, RoadNode, Scene } from '../scene/types';
import type { Layout } from './layout-types';
import { pathLanes } from './path-lanes';
import { withRoadLanes } from './roads/road-lanes';
import { terminalsOf } from './roads/shapes';
import type { RoadScene } from './roads/strips';
import { findStopLines } from './stop-lines';

export type LayoutScene = RoadScene & Pick<Scene, 'crossings'>;

let last: { scene: LayoutScene; layout: Layout } | undefined;

/** Gives the same `lanes` until some path, road or node changes shape, and the same `stopLines` until a square does too. */
export function layoutScene(scene: LayoutScene): Layout {
  const before = last && sameLanes(last.scene, scene) ? last : undefined;
  const kept = before && (before.scene.nodes === scene.nodes ? before.layout : withSignals(before.layout, scene));
  const layout =
    kept && sameSquares(before.scene.crossings, scene.crossings) ? kept : withStopLines(kept ?? lanesOf(scene), scene);
  last = { scene, layout };
  return layout;
}

/** Whether two nodes give the same lanes: a name or the timing of a signal makes no difference. */
export function sameShape(a: RoadNode, b: RoadNode): boolean {
  const shape = ({ id, position, control, majorArms, bans, connections, signal }: RoadNode) =>
    JSON.stringify([id, position.x, position.y, position.z, control, majorArms, bans, connections, !signal]);
  return a === b || shape(a) === shape(b);
}

function withSignals(layout: Layout, { nodes }: LayoutScene): Layout {
  const junctions = new Map(layout.junctions);
  for (const { id, signal } of nodes) {
    const junction = junctions.get(id);
    if (signal && junction?.signal && junction.signal !== signal) junctions.set(id, { ...junction, signal });
  }
  return { ...layout, junctions };
}

function lanesOf(scene: LayoutScene): Omit<Layout, 'stopLines'> {
  const paths = pathLanes(scene);
  return { firstLaneOfPath: paths.firstLaneOfPath, ...withRoadLanes(scene, paths) };
}

const withStopLines = (layout: Omit<Layout, 'stopLines'>, { crossings }: LayoutScene): Layout => ({
  ...layout,
  stopLines: findStopLines(layout.lanes, crossings),
});

function sameLanes(a: LayoutScene, b: LayoutScene): boolean {
  if (a.paths !== b.paths || a.roads !== b.roads || a.roadTypes !== b.roadTypes) return false;
  if (
    a.nodes !== b.nodes &&
    (a.nodes.length !== b.nodes.length || !a.nodes.every((node, at) => sameShape(node, b.nodes[at])))
  )
    return false;
  if (a.nodes.length === 0) return true;
  const terminals = (scene: LayoutScene) => JSON.stringify([...terminalsOf(scene)]);
  return (
    a.settings.drivingSide === b.settings.drivingSide && (a.spawners === b.spawners || terminals(a) === terminals(b))
  );
}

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
