// The paths as they are drawn. Those that end at a junction are shaped by it, so roads count too.
import { layoutScene } from '../network/layout';
import { remembered } from '../scene/remembered';
import type { Point, Scene } from '../scene/types';
import { indexSegments, piecesOf, simplified, type Piece } from './segment-index';

export const LANE_WIDTH = 4;

export interface Segment extends Piece {
  pathId: string;
}

const sources = ({ paths, nodes, roads, roadTypes }: Scene) => [paths, nodes, roads, roadTypes];

/** Each path's lanes as centre lines, by the path's id. */
export const centreLines = remembered(sources, (scene) => {
  const byPath = new Map(scene.paths.map(({ id }): [string, Point[][]] => [id, []]));
  for (const { pathId, curve } of byPath.size > 0 ? layoutScene(scene).lanes : []) {
    if (pathId !== undefined) byPath.get(pathId)?.push(simplified(curve));
  }
  for (const { id, curve } of byPath.size > 0 ? layoutScene(scene).footpaths : [])
    byPath.get(id)?.push(simplified(curve));
  return byPath;
});

/** Hidden paths are left out; locked ones are in, since other things still snap to them. */
export const pathIndex = remembered(sources, (scene) =>
  indexSegments<Segment>(
    scene.paths
      .filter((path) => !path.hidden)
      .flatMap(({ id: pathId }) =>
        (centreLines(scene).get(pathId) ?? []).flatMap(piecesOf).map((piece) => ({ ...piece, pathId })),
      ),
  ),
);
