// What a box that is dragged over the screen takes in.
import type { ObjectRef, Point, Scene } from '../scene/types';
import { isSlicedOff, projectLine, type Lens, type Pixel } from './lens';
import { pathIndex } from './path-index';
import { buildingsInView } from './pick-building';
import { pickableRefs, spawnerPosition } from './pick-object';
import { propsWhere } from './pick-prop';
import { roadIndex } from './pick-road';
import { segmentsInView, type Piece, type SegmentIndex } from './segment-index';

export interface ScreenBox {
  from: Pixel;
  to: Pixel;
}

/** Whether any of a straight line lies in the box: what is left of it, once cut to each pair of sides. */
function boxTouches(box: ScreenBox, start: Pixel, end: Pixel): boolean {
  let [enter, leave] = [0, 1];
  for (const axis of ['x', 'y'] as const) {
    const shares = [box.from, box.to].map((side) => (side[axis] - start[axis]) / (end[axis] - start[axis] || 1e-9));
    enter = Math.max(enter, Math.min(...shares));
    leave = Math.min(leave, Math.max(...shares));
  }
  return enter <= leave;
}

export function boxHolds(box: ScreenBox, lens: Lens, point: Point | undefined): boolean {
  return (
    point !== undefined &&
    !isSlicedOff(lens, point) &&
    lens.depthOf(point) >= 0 &&
    boxTouches(box, lens.project(point), lens.project(point))
  );
}

/**
 * Buildings count only in a box that holds nothing else, or they would drown the roads. Backdrops are left out: every
 * box drawn on a level would touch it.
 */
export function objectsInBox(scene: Scene, lens: Lens, box: ScreenBox): ObjectRef[] {
  const traffic = trafficInBox(scene, lens, box);
  if (traffic.length > 0) return traffic;
  const near = buildingsInView(scene, lens, box.from, box.to);
  return pickableRefs(
    'buildings',
    near.filter(({ position }) => boxHolds(box, lens, position)),
  );
}

function trafficInBox(scene: Scene, lens: Lens, box: ScreenBox): ObjectRef[] {
  const touched = <Item extends Piece>(index: SegmentIndex<Item>) =>
    segmentsInView(index, lens, box.from, box.to).filter(
      ({ from, to }) =>
        !(isSlicedOff(lens, from) && isSlicedOff(lens, to)) &&
        projectLine(lens, [from, to]).some(([start, end]) => boxTouches(box, start, end)),
    );
  const pathIds = new Set(touched(pathIndex(scene)).map(({ pathId }) => pathId));
  const nodes = scene.nodes.filter(({ position }) => boxHolds(box, lens, position));
  const held = new Set(nodes.map(({ id }) => id));
  // A box round a junction means the junction, not the roads that lead out of the box.
  const roads = [...new Set(touched(roadIndex(scene)).map(({ road }) => road))].filter(
    ({ from, to }) => held.has(from) === held.has(to),
  );
  return [
    ...pickableRefs('roads', roads),
    ...propsWhere(scene, ({ position }) => boxHolds(box, lens, position)),
    ...pickableRefs('nodes', nodes),
    ...pickableRefs(
      'stops',
      scene.stops.filter(({ position }) => boxHolds(box, lens, position)),
    ),
    ...pickableRefs(
      'paths',
      scene.paths.filter(({ id }) => pathIds.has(id)),
    ),
    ...pickableRefs(
      'spawners',
      scene.spawners.filter((spawner) => boxHolds(box, lens, spawnerPosition(scene, spawner))),
    ),
    ...pickableRefs(
      'crossings',
      scene.crossings.filter(({ position }) => boxHolds(box, lens, position)),
    ),
  ];
}
