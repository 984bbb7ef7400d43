// The backdrops that are on screen now, as surfaces to put points on.
import { Box3, Raycaster, type Object3D, type Ray } from 'three';
import type { Point } from '../../../app/scene/types';

const shown = new Map<string, Object3D>();

/** Returns a function that takes the backdrop away again. */
export function showBackdrop(id: string, object: Object3D): () => void {
  shown.set(id, object);
  return () => void shown.delete(id);
}

/** The first place where the ray meets a visible backdrop. */
export function raycastBackdrops(ray: Ray): { point: Point; backdropId: string } | undefined {
  const raycaster = Object.assign(new Raycaster(ray.origin, ray.direction), { firstHitOnly: true });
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
