// The shapes of the open scene's backdrops, for finding problems. They are read one at a time, in the background.
import { levelOf, solidBackdrops, type Level, type Shapes } from '../../app/art/level';
import type { Shape } from '../../app/art/shape';
import type { Scene } from '../../app/scene/types';

export type ShapeReader = (file: string) => Promise<Shape>;

export class ShapeStore {
  private shapes: Shapes = new Map();
  private wanted = new Set<string>();
  private queue = Promise.resolve();

  constructor(
    private readonly read: ShapeReader,
    private readonly onChange: () => void,
  ) {}

  /** As much of the level as has been read. It starts on the rest, and forgets what the scene no longer shows. */
  levelOf(scene: Scene): Level | undefined {
    const before = this.wanted;
    this.wanted = new Set(solidBackdrops(scene).map(({ file }) => file));
    for (const file of this.wanted) if (!before.has(file)) this.refresh(file);
    const kept = [...this.shapes].filter(([file]) => this.wanted.has(file));
    if (kept.length < this.shapes.size) this.shapes = new Map(kept);
    return levelOf(scene, this.shapes);
  }

  refresh(file: string): void {
    this.queue = this.queue.then(async () => {
      // The viewport says why a file cannot be read, and keeps the old model as this does.
      const shape = this.wanted.has(file) && (await this.read(file).catch(() => undefined));
      if (!shape) return;
      this.shapes = new Map(this.shapes).set(file, shape);
      this.onChange();
    });
  }
}
