import { DynamicDrawUsage, Group, InstancedBufferAttribute, InstancedMesh } from 'three';
import type { Vertex } from '../../../app/meshes/mesh';
import { POSE } from '../../../sim/protocol/frame';
import type { Part } from '../../models/flatten';

const FIRST_CAPACITY = 64;

/** Any number of copies of one body, at one draw call a part. Each frame: `place` them all, then `finish`. */
export class Batch extends Group {
  private matrices = new InstancedBufferAttribute(new Float32Array(), 16);
  private liveries = new InstancedBufferAttribute(new Uint8Array(), 4, true);
  private meshes: InstancedMesh[] = [];
  private added = 0;

  /** The batch takes the parts' geometries for its own. */
  constructor(private readonly parts: Part[]) {
    super();
  }

  /** The pose starts at `poses[at]`. */
  place(poses: ArrayLike<number>, at: number, scale: Vertex, paint = 0, lamps = 0): void {
    if (this.added === this.matrices.count) this.grow();
    const sin = Math.sin(poses[at + POSE.heading]);
    const cos = Math.cos(poses[at + POSE.heading]);
    const pitch = poses[at + POSE.pitch];
    const rise = pitch === 0 ? 0 : Math.sin(pitch);
    const run = pitch === 0 ? 1 : Math.cos(pitch);
    const matrix = this.matrices.array;
    const to = this.added * 16;
    matrix[to] = cos * scale[0];
    matrix[to + 2] = -sin * scale[0];
    matrix[to + 4] = -sin * rise * scale[1];
    matrix[to + 5] = run * scale[1];
    matrix[to + 6] = -cos * rise * scale[1];
    matrix[to + 8] = sin * run * scale[2];
    matrix[to + 9] = rise * scale[2];
    matrix[to + 10] = cos * run * scale[2];
    matrix[to + 12] = poses[at + POSE.x];
    matrix[to + 13] = poses[at + POSE.y];
    matrix[to + 14] = poses[at + POSE.z];
    matrix[to + 15] = 1;
    const livery = this.liveries.array;
    livery[this.added * 4] = paint >> 16;
    livery[this.added * 4 + 1] = paint >> 8;
    livery[this.added * 4 + 2] = paint;
    livery[this.added * 4 + 3] = lamps;
    this.added++;
  }

  finish(): void {
    this.visible = this.added > 0;
    for (const mesh of this.meshes) mesh.count = this.added;
    for (const attribute of this.visible ? [this.matrices, this.liveries] : []) {
      attribute.clearUpdateRanges();
      attribute.addUpdateRange(0, this.added * attribute.itemSize);
      attribute.needsUpdate = true;
    }
    this.added = 0;
  }

  /** Frees what the GPU holds. The batch can still be drawn, which uploads it again. */
  release(): void {
    for (const mesh of this.meshes) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
  }

  private grow(): void {
    const capacity = Math.max(FIRST_CAPACITY, 2 * this.added);
    const [matrices, liveries] = [new Float32Array(capacity * 16), new Uint8Array(capacity * 4)];
    matrices.set(this.matrices.array);
    liveries.set(this.liveries.array);
    this.release();
    this.matrices = new InstancedBufferAttribute(matrices, 16).setUsage(DynamicDrawUsage);
    this.liveries = new InstancedBufferAttribute(liveries, 4, true).setUsage(DynamicDrawUsage);
    this.meshes = this.parts.map(({ geometry, material }) => {
      const mesh = new InstancedMesh(geometry.setAttribute('livery', this.liveries), material, 0);
      // The copies move on every frame, and only those in view are sent.
      return Object.assign(mesh, { instanceMatrix: this.matrices, frustumCulled: false });
    });
    this.clear().add(...this.meshes);
  }
}
