import type { Scene } from '../../../app/scene/types';
import { useDocument } from '../../document/document';

const NETWORK = ['roads', 'nodes', 'paths', 'roadTypes'] as const;

/** Lines are routed over every lane, which is too slow to lay out at each move of a road: they follow on its release. */
export function settledScene(): Scene {
  const { scene, gesture } = useDocument.getState();
  return gesture && NETWORK.some((list) => gesture.scene[list] !== scene[list]) ? gesture.scene : scene;
}
