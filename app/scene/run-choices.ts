import type { Scene } from './types';

/** What a command or a game may choose for one run, in place of the scene's settings. */
export interface RunChoices {
  seed?: number;
  vehicles?: number;
}

export function withRunChoices(scene: Scene, choices: RunChoices): Scene {
  const { seed = scene.settings.seed, vehicles = scene.settings.ambientVehicles } = choices;
  return { ...scene, settings: { ...scene.settings, seed, ambientVehicles: vehicles } };
}
