import { isPickable } from '../../app/picking/pick-path';
import { findById, findWaypoint } from '../../app/scene/lookup';
import type { ObjectRef, Path, Scene } from '../../app/scene/types';
import { useSelection } from '../document/selection';

/** The paths that are selected, whole or by one of their points. */
export function selectedPaths(scene: Scene, refs: readonly ObjectRef[]): Path[] {
  const pathOf = ({ kind, id }: ObjectRef) =>
    kind === 'paths' ? findById(scene.paths, id) : kind === 'waypoints' ? findWaypoint(scene, id)?.path : undefined;
  return [...new Set(refs.flatMap((ref) => pathOf(ref) ?? []))];
}

/** Those that are neither hidden nor locked. */
export function editable(scene: Scene, refs: readonly ObjectRef[]): ObjectRef[] {
  return refs.filter(({ kind, id }) => {
    if (kind === 'vehicleTypes') return false;
    const record =
      kind === 'waypoints' ? findWaypoint(scene, id)?.path : findById<Scene[typeof kind][number]>(scene[kind], id);
    return record !== undefined && isPickable(record);
  });
}

export const selection = (): ObjectRef[] => useSelection.getState().objects;

export const includesRef = (refs: readonly ObjectRef[], { kind, id }: ObjectRef): boolean =>
  refs.some((ref) => ref.kind === kind && ref.id === id);
