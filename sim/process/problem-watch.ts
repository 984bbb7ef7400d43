// Finds the scene's problems once its edits pause, in slices between which traffic runs.
import type { Level } from '../../app/art/level';
import { checkAhead, findProblems } from '../../app/problems/find-problems';
import type { Problem } from '../../app/problems/problem';
import { createScene } from '../../app/scene/complete';
import { applyTerrainPatch } from '../../app/scene/patch';
import type { Scene, Terrain } from '../../app/scene/types';
import type { ToSimulation } from '../protocol/messages';
import { SLICE_MS, type Clock } from './clock';
import { ShapeStore, type ShapeReader } from './shape-store';

const DELAY_MS = 150;

export class ProblemWatch {
  private scene = createScene();
  /** A run has it only if it needs it, since its past holds on to every stroke of a brush. */
  private terrain: Terrain | undefined;
  private readonly shapes: ShapeStore | undefined;
  private cancel: (() => void) | undefined;

  constructor(
    private readonly report: (problems: Problem[]) => void,
    private readonly clock: Clock,
    private readonly fileExists?: (file: string) => boolean,
    readShape?: ShapeReader,
  ) {
    this.shapes = readShape && new ShapeStore(readShape, () => this.checkSoon());
  }

  noteEdit(scene: Scene, terrain: Extract<ToSimulation, { type: 'edit' }>['terrain']): void {
    this.scene = scene;
    if (terrain !== undefined) this.terrain = applyTerrainPatch(this.terrain, terrain);
    this.checkSoon();
  }

  noteModelChange(file: string, isRead: boolean): void {
    if (isRead) this.shapes?.refresh(file);
    this.checkSoon();
  }

  private checkSoon(): void {
    this.cancel?.();
    this.cancel = this.clock.after(DELAY_MS, () =>
      this.check({ ...this.scene, terrain: this.scene.terrain ?? this.terrain }, this.shapes?.levelOf(this.scene)),
    );
  }

  private check(scene: Scene, level: Level | undefined): void {
    const sliceEnd = this.clock.now() + SLICE_MS;
    if (checkAhead(scene, level, () => this.clock.now() < sliceEnd))
      this.cancel = this.clock.after(0, () => this.check(scene, level));
    else this.report(findProblems(scene, this.fileExists, level));
  }
}
