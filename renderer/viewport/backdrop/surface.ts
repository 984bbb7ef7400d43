// The backdrops that are on screen now, as surfaces to put points on.
import {
  Box3,
  InstancedMesh,
  Matrix3,
  Matrix4,
  Raycaster,
  Vector3,
  type Intersection,
  type Object3D,
  type Ray,
} from 'three';
import { floorsAmong, type Floors } from '../../../app/art/ground';
import type { Point } from '../../../app/scene/types';
import { sliceHeight } from '../slice/slice';

const SKY = 100_000;

const shown = new Map<string, Object3D>();

/** Returns a function that takes the backdrop away again. */
export function showBackdrop(id: string, object: Object3D): () => void {
  shown.set(id, object);
  return () => void shown.delete(id);
}

/** The first place where the ray meets a visible backdrop, below the height slice. */
export function raycastBackdrops(ray: Ray): { point: Point; backdropId: string } | undefined {
  const raycaster = Object.assign(new Raycaster(ray.origin.clone(), ray.direction), { firstHitOnly: true });
  const ceiling = sliceHeight() ?? Infinity;
  const toCeiling = (ceiling - ray.origin.y) / ray.direction.y;
  if (ray.origin.y > ceiling) {
    if (ray.direction.y >= 0) return undefined;
    // A hair short of it, so that a floor at the very height is met.
    raycaster.ray.recast(toCeiling - 0.01);
  } else if (ray.direction.y > 0) raycaster.far = toCeiling;
  let nearest: { point: Point; backdropId: string } | undefined;
  for (const [backdropId, object] of shown) {
    object.updateWorldMatrix(true, true);
    const hit = raycaster.intersectObject(object).at(0);
    if (!hit) continue;
    raycaster.far = hit.distance;
    const { x, y, z } = hit.point;
    nearest = { point: { x, y, z }, backdropId };
  }
  return nearest;
}

export function backdropCorners(id: string): Point[] {
  const object = shown.get(id);
  return object ? cornersOf(new Box3().setFromObject(object)) : [];
}

export function cornersOf({ min, max }: Box3): Point[] {
  return [min.x, max.x].flatMap((x) => [min.y, max.y].flatMap((y) => [min.z, max.z].map((z) => ({ x, y, z }))));
}

/** Of the backdrops as they stand now, whole: the height slice only changes what is seen. */
export function floorsOnShow(): Floors {
  const objects = [...shown.values()];
  for (const object of objects) object.updateWorldMatrix(true, true);
  const raycaster = new Raycaster();
  return (x, z) => {
    raycaster.set(new Vector3(x, SKY, z), new Vector3(0, -1, 0));
    const hits = raycaster.intersectObjects(objects);
    // An image counts only where there is no model, which is all that problems are judged by.
    const solid = hits.filter(({ object }) => !object.userData.isImage);
    return floorsAmong((solid.length > 0 ? solid : hits).map((hit) => ({ y: hit.point.y, up: upOf(hit) })));
  };
}

function upOf({ face, object, instanceId }: Intersection): number {
  const matrix = new Matrix4();
  if (object instanceof InstancedMesh) object.getMatrixAt(instanceId!, matrix);
  return face!.normal.clone().applyNormalMatrix(new Matrix3().getNormalMatrix(matrix.premultiply(object.matrixWorld)))
    .y;
}
