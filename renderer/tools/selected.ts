import { findById, findWaypoint } from '../../app/scene/lookup';
import type { ObjectRef, Path, Scene } from '../../app/scene/types';

/** The paths that are selected, whole or by one of their points. */
export function selectedPaths(scene: Scene, refs: readonly ObjectRef[]): Path[] {
  const pathOf = ({ kind, id }: ObjectRef) =>
    kind === 'paths' ? findById(scene.paths, id) : kind === 'waypoints' ? findWaypoint(scene, id)?.path : undefined;
  return [...new Set(refs.flatMap((ref) => pathOf(ref) ?? []))];
}
