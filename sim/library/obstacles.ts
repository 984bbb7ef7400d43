// A game moves its obstacles every frame, but the engine need hear of them only once a step, and of all together.
import { setObstacles } from '../blockages/survey';
import type { Obstacle } from '../blockages/state';
import type { World } from '../state/state';
import { MOST_OBSTACLES } from './arguments';

export class GameObstacles {
  private all = new Map<string, Obstacle>();
  private isChanged = false;

  constructor(private readonly world: World) {}

  set(name: string, obstacle: Obstacle | undefined): void {
    if (obstacle && this.all.size >= MOST_OBSTACLES && !this.all.has(name))
      throw new Error(`setObstacle: there are already ${MOST_OBSTACLES} obstacles, which is the most allowed`);
    if (obstacle) this.all.set(name, obstacle);
    else this.all.delete(name);
    this.isChanged = true;
  }

  handOver(): void {
    if (this.isChanged) setObstacles(this.world, this.all);
    this.isChanged = false;
  }

  /** What is held back goes into a snapshot as it is, or taking one could change the run. */
  save(): () => void {
    const [all, isChanged] = [new Map(this.all), this.isChanged];
    return () => Object.assign(this, { all: new Map(all), isChanged });
  }
}
