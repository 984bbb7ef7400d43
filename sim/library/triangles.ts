import { dressedFigure, WEARS, LIMB } from '../../app/meshes/figure';
import { packMeshes } from '../../app/meshes/mesh';
import { fittedBody } from '../../app/meshes/vehicle-bodies';
import { PART } from '../../app/meshes/vehicle-parts';
import { checked } from './arguments';
import type { Look, Triangles } from './types';

export function paintedTriangles(look: Look): Triangles {
  const { type, paint } = checked('trianglesOf', 'look', look);
  const { shape } = type;
  const mesh = shape === 'pedestrian' ? dressedFigure(paint) : fittedBody({ ...type, shape });
  mesh.finishes.forEach(({ tag }, at) => {
    if (shape === 'pedestrian' ? tag % LIMB === WEARS.top : tag === PART.paint)
      mesh.finishes[at] = { colour: paint, tag };
  });
  const { positions, colours } = packMeshes([mesh]);
  return { positions, colours };
}
