import type { Crossing, Scene } from '../scene/types';
import type { Layout } from './layout-types';
import { pathLanes } from './path-lanes';
import { withRoadLanes } from './roads/road-lanes';
import { terminalsOf } from './roads/shapes';
import type { RoadScene } from './roads/strips';
import { findStopLines } from './stop-lines';

export type LayoutScene = RoadScene & Pick<Scene, 'crossings'>;

let last: { scene: LayoutScene; layout: Layout } | undefined;

/** Gives the same object until a path, a road or a node changes, or a crossing's square does. */
export function layoutScene(scene: LayoutScene): Layout {
  const before = last && sameLanes(last.scene, scene) ? last : undefined;
  const layout =
    before && sameSquares(before.scene.crossings, scene.crossings)
      ? before.layout
      : withStopLines(before?.layout ?? lanesOf(scene), scene);
  last = { scene, layout };
  return layout;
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
  if (a.paths !== b.paths || a.nodes !== b.nodes || a.roads !== b.roads || a.roadTypes !== b.roadTypes) return false;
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
