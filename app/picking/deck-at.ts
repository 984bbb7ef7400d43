import { between, clamp, dot, groundDistance, headingOf, minus } from '../maths/vectors';
import type { Point, Scene } from '../scene/types';
import { lowest } from './lens';
import { LANE_WIDTH, pathIndex } from './path-index';
import { roadIndex } from './pick-road';

/** The road or path that a point is on, within `step` metres up or down: its height there, and which way it runs. */
export function deckAt(scene: Scene, point: Point, step: number): { y: number; heading: number } | undefined {
  const segments = [
    ...roadIndex(scene).near([point], 0),
    ...pathIndex(scene)
      .near([point], LANE_WIDTH)
      .map((segment) => ({ ...segment, reach: LANE_WIDTH / 2 })),
  ];
  const decks = segments.flatMap(({ from, to, reach }) => {
    const along = { ...minus(to, from), y: 0 };
    const nearest = between(from, to, clamp(dot(minus(point, from), along) / (dot(along, along) || 1), 0, 1));
    const gap = groundDistance(nearest, point);
    return gap <= reach && Math.abs(nearest.y - point.y) <= step
      ? { gap, y: nearest.y, heading: headingOf(along) }
      : [];
  });
  return lowest(decks, ({ gap }) => gap);
}
