import { create } from 'zustand';
import { exists, refKey } from '../../app/scene/lookup';
import type { ObjectRef } from '../../app/scene/types';
import { useDocument } from './document';

interface SelectionState {
  objects: ObjectRef[];
  /** A running vehicle, which is no part of the scene. Selecting one clears `objects`, and the other way round. */
  vehicle: number | undefined;
}

export type SelectMode = 'replace' | 'add' | 'toggle';

export const useSelection = create<SelectionState>(() => ({ objects: [], vehicle: undefined }));

export function select(refs: ObjectRef[], mode: SelectMode = 'replace'): void {
  const before = mode === 'replace' ? [] : useSelection.getState().objects;
  const selected = new Map(before.map((ref) => [refKey(ref), ref]));
  for (const ref of refs) {
    if (!(mode === 'toggle' && selected.delete(refKey(ref)))) selected.set(refKey(ref), ref);
  }
  useSelection.setState({ objects: [...selected.values()], vehicle: undefined });
}

export function selectVehicle(vehicle: number): void {
  useSelection.setState({ objects: [], vehicle });
}

useDocument.subscribe(({ scene, generation }, before) => {
  if (generation !== before.generation) return select([]);
  const { objects } = useSelection.getState();
  const remaining = objects.filter((ref) => exists(scene, ref));
  if (remaining.length < objects.length) useSelection.setState({ objects: remaining });
});
