// The straight-line length of a scene's roads together. Every move of a drag asks, so only what has changed is measured.
import { distanceBetween } from '../maths/vectors';
import { listChanges } from './list-changes';
import { findById, roadsAt } from './lookup';
import { remembered } from './remembered';
import type { Road, RoadType, Scene } from './types';

type Roads = Pick<Scene, 'roads' | 'nodes'>;

/** Gives a function that adds up roads' lengths in metres, each as many times as `countOf` says. */
function roadMeter(countOf: (road: Road) => number): (scene: Roads) => number {
  let last: (Roads & { millimetres: number }) | undefined;

  /** In whole millimetres, so that the sum is the same whatever edits led to it. */
  function lengthOf({ nodes }: Roads, roads: Iterable<Road>): number {
    let millimetres = 0;
    for (const road of roads) {
      const [start, end] = [findById(nodes, road.from), findById(nodes, road.to)];
      if (start && end) millimetres += countOf(road) * Math.round(1000 * distanceBetween(start.position, end.position));
    }
    return millimetres;
  }

  function measured(scene: Roads): number {
    if (last?.roads.length !== scene.roads.length) return lengthOf(scene, scene.roads);
    const [nodes, roads] = [listChanges(last.nodes, scene.nodes), listChanges(last.roads, scene.roads)];
    const moved = [...nodes.gone, ...nodes.come];
    const changedIn = (side: Roads, own: Road[]) =>
      lengthOf(side, new Set([...own, ...moved.flatMap(({ id }) => roadsAt(side, id))]));
    return last.millimetres - changedIn(last, roads.gone) + changedIn(scene, roads.come);
  }

  return (scene) => {
    last = { roads: scene.roads, nodes: scene.nodes, millimetres: measured(scene) };
    return last.millimetres / 1000;
  };
}

export const totalRoadLength = roadMeter(() => 1);

const laneMeter = remembered(
  (roadTypes: RoadType[]) => [roadTypes],
  (roadTypes) =>
    roadMeter((road) => {
      // A file that is being checked may name a type that it lacks.
      const lanes = road.lanes ?? findById(roadTypes, road.type)?.lanes;
      return lanes ? lanes.forward + lanes.backward : 0;
    }),
);

export const totalLaneLength = (scene: Scene): number => laneMeter(scene.roadTypes)(scene);
