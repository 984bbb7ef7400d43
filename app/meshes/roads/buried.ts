// The parts of roads that lie under the ground, which are drawn as ghosts.
import { pointAt } from '../../network/curve';
import type { RoadShape } from '../../network/roads/types';
import type { Point, Scene } from '../../scene/types';
import { TUNNEL_DEPTH } from '../../terrain/earthworks';
import { groundHeight } from '../../terrain/height';
import type { Stretch } from './batches';
import { piecesOf } from './pieces';
import { steps } from './polyline';

export const isBuried = (scene: Pick<Scene, 'terrain'>, { x, y, z }: Point): boolean =>
  groundHeight(scene, x, z) - y >= TUNNEL_DEPTH;

export function buriedPieces(scene: Pick<Scene, 'terrain'>, shape: RoadShape): Stretch['pieces'] {
  const distances = steps(shape.start, shape.end, 2);
  const buried = distances.map((distance) => isBuried(scene, pointAt(shape.curve, distance)));
  return distances.flatMap((from, at) => {
    if (!buried[at] || buried[at - 1]) return [];
    const after = buried.indexOf(false, at);
    const to = after < 0 ? shape.end : distances[after - 1];
    return to > from ? piecesOf(shape, from, to) : [];
  });
}
