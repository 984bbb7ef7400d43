import { memo } from 'react';
import { boundsOf } from '../../app/maths/vectors';
import { pointsOf, sketchOf, type Sketch } from '../../app/prefabs/sketch';
import type { Point, Scene } from '../../app/scene/types';

/** In metres: the least that a picture spans, and a path's width. */
const [SMALLEST, PATH_WIDTH] = [30, 3.5];

const drawn = (lines: Point[][], ending = ''): string =>
  lines.map((line) => `M${line.map(({ x, z }) => `${x.toFixed(1)} ${z.toFixed(1)}`).join(' ')}${ending}`).join('');
const dots = (points: Point[]): string => drawn(points.map((point) => [point, point]));

/** One stroke for all the roads of a width. */
function strokesOf(roads: Sketch['roads'], edge: 'reach' | 'halfWidth'): [number, string][] {
  const strokes = new Map<number, string>();
  for (const road of roads) strokes.set(2 * road[edge], (strokes.get(2 * road[edge]) ?? '') + drawn([road.line]));
  return [...strokes];
}

/** From above, with north at the top. */
export const Thumbnail = memo(function Thumbnail({ prefab }: { prefab: Scene }) {
  const sketch = sketchOf(prefab);
  const { roads, paths, outlines, marks, signals } = sketch;
  const points = pointsOf(sketch);
  const { min, max } = boundsOf(points.length > 0 ? points : [{ x: 0, y: 0, z: 0 }]);
  const side = 1.2 * Math.max(SMALLEST, max.x - min.x, max.z - min.z);
  const thinnest = side / 60;
  return (
    <svg viewBox={`${(min.x + max.x - side) / 2} ${(min.z + max.z - side) / 2} ${side} ${side}`} aria-hidden>
      {(['reach', 'halfWidth'] as const).map((edge) =>
        strokesOf(roads, edge).map(([width, d]) => (
          <path
            key={width}
            className={edge === 'reach' ? 'sidewalk' : 'asphalt'}
            d={d}
            strokeWidth={Math.max(width, thinnest)}
          />
        )),
      )}
      <path className="asphalt" d={drawn(paths)} strokeWidth={Math.max(PATH_WIDTH, thinnest)} />
      <path className="outline" d={drawn(outlines, 'Z')} strokeWidth={thinnest / 2} />
      <path className="mark" d={dots(marks)} strokeWidth={side / 14} />
      <path className="signal" d={dots(signals)} strokeWidth={side / 12} />
    </svg>
  );
});
