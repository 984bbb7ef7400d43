// Chooses the patches of ground to draw, finer toward the camera, and keeps their meshes while they stay the same.
import {
  Box3,
  BufferAttribute,
  BufferGeometry,
  Frustum,
  Group,
  Matrix4,
  Mesh,
  PlaneGeometry,
  type Camera,
} from 'three';
import { PATCH_TRIANGLES, patchMesh } from '../../../app/meshes/terrain/patch-mesh';
import type { FittedGround } from '../../../app/terrain/fitted';
import { PATCH_CELLS, type Patch } from '../../../app/terrain/patch';
import { rig, useCameraMode } from '../camera/rig';
import { terrainMaterial } from './material';

/** A patch is quartered when the camera is nearer than this many times its size. */
const DETAIL = 2.2;
const MESHES_KEPT = 600;
/** After the roads, so that no pixel under them is shaded. */
const AFTER_SCENERY = 0.5;
const FLAT_SQUARE = new PlaneGeometry().rotateX(-Math.PI / 2).translate(0.5, 0, 0.5);

export class PatchGroup extends Group {
  /** The one that was drawn longest ago comes first. */
  private readonly meshes = new Map<string, Mesh>();

  /** `solid` draws the flat ground too, which then hides whatever is under it. */
  show(ground: FittedGround, camera: Camera, solid: boolean): void {
    const patches = patchesInView(ground.whole, camera, solid);
    this.clear();
    for (const patch of patches) {
      const mesh = this.meshes.get(patch.key) ?? meshOf(patch, ground);
      this.meshes.delete(patch.key);
      this.meshes.set(patch.key, mesh);
      this.add(mesh);
    }
    this.keepOnly(Math.max(MESHES_KEPT, patches.length));
  }

  keepOnly(count: number): void {
    for (const [key, mesh] of this.meshes) {
      if (this.meshes.size <= count) return;
      this.meshes.delete(key);
      this.remove(mesh);
      if (mesh.geometry !== FLAT_SQUARE) mesh.geometry.dispose();
    }
  }
}

function patchesInView(whole: Patch, camera: Camera, solid: boolean): Patch[] {
  const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  const frustum = new Frustum().setFromProjectionMatrix(view);
  const { topDown } = useCameraMode.getState();
  const bounds = new Box3();
  const visit = (patch: Patch): Patch[] => {
    const { box, range, step, isFlat } = patch;
    bounds.min.set(box.minX, range.min - step, box.minZ);
    bounds.max.set(box.maxX, range.max + step, box.maxZ);
    if ((isFlat && !solid) || !frustum.intersectsBox(bounds)) return [];
    const distance = topDown ? rig.distance : bounds.distanceToPoint(camera.position);
    // Flat squares are divided only as far as precise depth needs.
    const isFineEnough = distance > (isFlat ? 0.25 : DETAIL) * PATCH_CELLS * step;
    return patch.isFinest || isFineEnough ? [patch] : patch.children.flatMap(visit);
  };
  return visit(whole);
}

function meshOf(patch: Patch, { shaped }: FittedGround): Mesh {
  const mesh = new Mesh<BufferGeometry>(FLAT_SQUARE, terrainMaterial);
  if (patch.isFlat) mesh.scale.setScalar(PATCH_CELLS * patch.step);
  else {
    const { positions, normals } = patchMesh(patch, shaped);
    mesh.geometry = new BufferGeometry()
      .setIndex(new BufferAttribute(PATCH_TRIANGLES, 1))
      .setAttribute('position', new BufferAttribute(positions, 3))
      .setAttribute('normal', new BufferAttribute(normals, 3, true));
  }
  mesh.position.set(patch.box.minX, 0, patch.box.minZ);
  return Object.assign(mesh, { frustumCulled: false, renderOrder: AFTER_SCENERY });
}
