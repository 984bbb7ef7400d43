// Builds an opened scene's indexes while the editor is idle, so that the first click or drag in a city finds them made.
import { roadBoxes } from '../../app/picking/road-boxes';
import { settleFolders } from '../../app/scene/folders';
import { totalPathLength } from '../../app/scene/integrity';
import { findById, roadsAt } from '../../app/scene/lookup';
import { totalLaneLength } from '../../app/scene/road-length';
import type { Scene } from '../../app/scene/types';
import { prepareRows } from '../hierarchy/rows';
import { currentScene, useDocument } from '../document/document';

const STEPS: ((scene: Scene) => unknown)[] = [
  (scene) => findById(scene.roads, ''),
  (scene) => roadsAt(scene, ''),
  totalPathLength,
  totalLaneLength,
  settleFolders,
  roadBoxes,
  (scene) => prepareRows(scene, 'roads'),
  (scene) => prepareRows(scene, 'nodes'),
];
/** Under traffic the page may never be idle. */
const AT_THE_LATEST = { timeout: 300 };

export function prepareOpenedScenes(): void {
  const prepare = (step: number) =>
    requestIdleCallback(() => {
      STEPS[step](currentScene());
      if (step + 1 < STEPS.length) prepare(step + 1);
    }, AT_THE_LATEST);
  useDocument.subscribe(({ generation }, before) => generation !== before.generation && prepare(0));
}
