import { isPickable } from '../../app/picking/pick-path';
import { exists, findById, findWaypoint } from '../../app/scene/lookup';
import type { ObjectRef, Path, Scene } from '../../app/scene/types';
import { useDocument } from '../document/document';
import { select, useSelection, type SelectMode } from '../document/selection';

/** The paths that are selected, whole or by one of their points. */
export function selectedPaths(scene: Scene, refs: readonly ObjectRef[]): Path[] {
  const pathOf = ({ kind, id }: ObjectRef) =>
    kind === 'paths' ? findById(scene.paths, id) : kind === 'waypoints' ? findWaypoint(scene, id)?.path : undefined;
  return [...new Set(refs.flatMap((ref) => pathOf(ref) ?? []))];
}

/** Those that are neither hidden nor locked. */
export function editable(scene: Scene, refs: readonly ObjectRef[]): ObjectRef[] {
  return refs.filter(({ kind, id }) => {
    if (kind === 'vehicleTypes' || kind === 'roadTypes' || kind === 'variants') return false;
    const record =
      kind === 'waypoints' ? findWaypoint(scene, id)?.path : findById<Scene[typeof kind][number]>(scene[kind], id);
    return record !== undefined && isPickable(record);
  });
}

export const selection = (): ObjectRef[] => useSelection.getState().objects;

/** What a click does to the selection, by the keys that are held. */
export const selectModeOf = ({ ctrl, shift }: { ctrl: boolean; shift: boolean }): SelectMode =>
  ctrl ? 'toggle' : shift ? 'add' : 'replace';

export const includesRef = (refs: readonly ObjectRef[], { kind, id }: ObjectRef): boolean =>
  refs.some((ref) => ref.kind === kind && ref.id === id);

/** When the selected points are deleted or undone away, their paths stay selected, so that reshaping can go on. */
export function keepPathsSelected(): () => void {
  let earlier = { generation: -1, paths: [] as Path[] };
  return useSelection.subscribe(({ objects }, before) => {
    const { scene, generation } = useDocument.getState();
    const pointsAreGone =
      objects.length === 0 && before.objects.some((ref) => ref.kind === 'waypoints' && !exists(scene, ref));
    const survivors =
      pointsAreGone && generation === earlier.generation
        ? earlier.paths.filter(({ id }) => findById(scene.paths, id))
        : [];
    earlier = { generation, paths: selectedPaths(scene, objects) };
    if (survivors.length > 0) select(survivors.map(({ id }) => ({ kind: 'paths', id })));
  });
}
