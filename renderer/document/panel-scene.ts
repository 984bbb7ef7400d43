import { exists } from '../../app/scene/lookup';
import type { Scene } from '../../app/scene/types';
import { useDocument } from './document';
import { useSelection } from './selection';

/** In a larger scene, the viewport needs all the time that a move of the pointer leaves. */
const MOST_LIVE_ROADS = 2000;

/** The scene for a panel to show. In a city it rests while something is dragged in the viewport. */
export function usePanelScene(): Scene {
  const objects = useSelection((selection) => selection.objects);
  return useDocument(({ scene, gesture }) =>
    gesture?.reshapes && scene.roads.length > MOST_LIVE_ROADS && objects.every((ref) => exists(gesture.scene, ref))
      ? gesture.scene
      : scene,
  );
}
