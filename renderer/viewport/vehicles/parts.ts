// The built-in meshes, ready to be instanced, and the scales that fit them to a type.
import { Mesh, packMeshes, QUADRANTS, type Vertex } from '../../../app/meshes/mesh';
import type { CarPlace } from '../../../app/meshes/rail-car';
import { distantVehicleMesh, vehicleMesh } from '../../../app/meshes/vehicle-bodies';
import type { VehicleShape } from '../../../app/scene/built-in-vehicles';
import type { VehicleType } from '../../../app/scene/types';
import type { Part } from '../../models/flatten';
import { geometryOf } from '../shading/geometry';
import {
  distantVehicleMaterial,
  ghostVehicleMaterial,
  vehicleMaterial,
  vehicleShadowMaterial,
} from '../shading/materials';

type Size = Pick<VehicleType, 'length' | 'width' | 'height'>;

const SHADOW_OPACITY = 125;

const vehiclePart = (mesh: Mesh): Part => ({ geometry: geometryOf(packMeshes([mesh])), material: vehicleMaterial });

export const bodyPart = (shape: VehicleShape, place?: CarPlace): Part => vehiclePart(vehicleMesh(shape, place));
export const distantPart = (): Part => ({ ...vehiclePart(distantVehicleMesh()), material: distantVehicleMaterial });
export const ghostPart = (): Part => ({ ...distantPart(), material: ghostVehicleMaterial });

/** A dark patch, one metre square, that fades to nothing at its rim. */
export function shadowPart(): Part {
  const ring = (x: number, z: number) => QUADRANTS.map(([side, end]): Vertex => [side * x, 0, end * z]);
  const mesh = new Mesh();
  const [rim, core] = [ring(0.5, 0.5), ring(0.3, 0.4)];
  const black = { colour: 0, tag: 0 };
  mesh.face(black, ...core);
  rim.forEach((_, at) => mesh.face(black, rim.at(at - 1)!, rim[at], core[at], core.at(at - 1)!));
  const arrays = packMeshes([mesh]);
  arrays.tags.forEach(
    (_, vertex) => (arrays.tags[vertex] = Math.abs(arrays.positions[vertex * 3]) < 0.5 ? SHADOW_OPACITY : 0),
  );
  return { geometry: geometryOf(arrays), material: vehicleShadowMaterial };
}

export const shadowScale = ({ width, length }: Size): Vertex => [width * 1.55, 1, length * 1.2];
