// What the camera can see, and from how far, for choosing how finely to draw.
import { Box3, Frustum, Matrix4, type Camera, type Vector3 } from 'three';
import type { Bounds3 } from '../../../app/maths/bounds';
import { rig, rigOffset } from './rig';

/** Bounds are of centre lines and footprints, and what stands on them reaches this far beyond. */
const MARGIN = 60;

export class Sight {
  private readonly view = new Matrix4();
  private readonly frustum = new Frustum();
  private readonly box = new Box3();
  private eye: Vector3 = rig.target.clone();

  /** Returns whether the view has changed since the last look. */
  look({ projectionMatrix, matrixWorldInverse }: Camera): boolean {
    const view = new Matrix4().multiplyMatrices(projectionMatrix, matrixWorldInverse);
    if (view.equals(this.view)) return false;
    this.frustum.setFromProjectionMatrix(this.view.copy(view));
    // The top-down camera itself stands well back from where it seems to be.
    this.eye = rigOffset().add(rig.target);
    return true;
  }

  distanceTo = (bounds: Bounds3): number => this.boxOf(bounds).distanceToPoint(this.eye);

  sees = (bounds: Bounds3): boolean => this.frustum.intersectsBox(this.boxOf(bounds).expandByScalar(MARGIN));

  /** Those in view first, and then the nearest. */
  byUrgency<Item extends Bounds3>(items: Item[]): Item[] {
    return items
      .map((item) => ({ item, rank: this.distanceTo(item) + (this.sees(item) ? 0 : 1e7) }))
      .sort((a, b) => a.rank - b.rank)
      .map(({ item }) => item);
  }

  private boxOf({ min, max }: Bounds3): Box3 {
    this.box.min.copy(min);
    this.box.max.copy(max);
    return this.box;
  }
}
