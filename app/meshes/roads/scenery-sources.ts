// What a tile's scenery reads from the scene.
import { junctionOf, shapeOf } from '../../network/layout';
import { countTracks } from '../../network/roads/tracks';
import type { Junction } from '../../network/roads/types';
import { findById } from '../../scene/lookup';
import type { Road, RoadNode, Scene } from '../../scene/types';
import type { GroundScene } from '../../terrain/earthworks';
import { armsOf, type Arm } from './arms';
import type { RoadTile } from './road-tiles';

export type SceneryScene = GroundScene & Pick<Scene, 'spawners'>;

export const hasNoShownArm = ({ roads, paths }: SceneryScene, { arms }: Junction): boolean =>
  arms.every(({ id }) => (findById(roads, id) ?? findById(paths, id))?.hidden);

/** One paved arm, or a track with its signals and barriers, is enough to draw a junction in full. */
export const isBare = ({ roads, paths }: SceneryScene, junction: Junction): boolean =>
  countTracks(junction) === 0 &&
  junction.arms.every(({ id }) => findById(roads, id)?.bare ?? findById(paths, id)?.street === false);

/** All that a tile's looks depend on, beyond its own records. */
export function sourcesOf(scene: SceneryScene, { members }: RoadTile): unknown[] {
  const { terrain, backdrops, spawners, paths, settings } = scene;
  const shapes = members.flatMap((member): unknown[] => {
    if ('road' in member) return [shapeOf(scene, member.road.id)];
    const junction = junctionOf(scene, member.node.id);
    return junction ? [hasNoShownArm(scene, junction) || junction, isBare(scene, junction)] : [undefined];
  });
  return [terrain, backdrops, spawners, paths, settings.drivingSide, ...shapes];
}

export const nodesOf = ({ nodes }: SceneryScene, { from, to }: Road): RoadNode[] => [
  findById(nodes, from)!,
  findById(nodes, to)!,
];

export function armsAt(scene: SceneryScene, junction: Junction): Arm[] {
  return armsOf(junction, (id) => {
    const shape = shapeOf(scene, id);
    return shape && { shape, isStart: findById(scene.roads, id)!.from === junction.id };
  });
}
