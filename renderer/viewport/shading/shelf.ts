import { Group, type BufferGeometry, type Mesh } from 'three';

/** Shows a list of unchanging things, making meshes for those that are new and freeing those that have gone. */
export class Shelf<Item> extends Group {
  private readonly shown = new Map<Item, Mesh<BufferGeometry>[]>();

  constructor(private readonly meshesOf: (item: Item) => Mesh<BufferGeometry>[]) {
    super();
  }

  show(items: readonly Item[]): void {
    const wanted = new Set(items);
    for (const [item, meshes] of this.shown) {
      if (wanted.has(item)) continue;
      this.shown.delete(item);
      this.remove(...meshes);
      for (const { geometry } of meshes) geometry.dispose();
    }
    for (const item of wanted) {
      if (this.shown.has(item)) continue;
      const meshes = this.meshesOf(item);
      for (const mesh of meshes) {
        mesh.updateMatrix();
        mesh.matrixAutoUpdate = false;
      }
      this.shown.set(item, meshes);
      this.add(...meshes);
    }
  }
}
