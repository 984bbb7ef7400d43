import { create } from 'zustand';
import { findWaypoint, refKey } from '../../app/scene/lookup';
import type { ObjectRef } from '../../app/scene/types';
import { currentScene, useDocument } from '../document/document';
import { useSelection } from '../document/selection';

export const ROOT_KEY = 'root';

/** Rows are named by key: ROOT_KEY, a list's name, or an object's `refKey`. */
interface HierarchyState {
  search: string;
  open: ReadonlySet<string>;
  /** The row that the arrow keys move from. */
  cursor: string;
  /** Where a Shift selection starts. */
  anchor: string;
  renaming: string | undefined;
}

export const useHierarchy = create<HierarchyState>(() => ({
  search: '',
  open: new Set(['paths', 'spawners', 'crossings', 'backdrops']),
  cursor: ROOT_KEY,
  anchor: ROOT_KEY,
  renaming: undefined,
}));

export function setOpen(key: string, opened: boolean): void {
  const open = new Set(useHierarchy.getState().open);
  if (opened === open.has(key)) return;
  if (opened) open.add(key);
  else open.delete(key);
  useHierarchy.setState({ open });
}

function reveal(ref: ObjectRef): void {
  const owner = ref.kind === 'waypoints' && findWaypoint(currentScene(), ref.id)?.path;
  if (owner) setOpen(refKey({ kind: 'paths', id: owner.id }), true);
  setOpen(owner ? 'paths' : ref.kind, true);
  useHierarchy.setState({ cursor: refKey(ref), anchor: refKey(ref) });
}

export function startRenaming(ref: ObjectRef): void {
  reveal(ref);
  useHierarchy.setState({ renaming: refKey(ref), search: '' });
}

/** Keeps the Hierarchy on whatever is selected elsewhere. Returns how to stop. */
export function followSelection(): () => void {
  const stops = [
    useSelection.subscribe(({ objects }) => {
      const latest = objects.at(-1);
      if (latest) reveal(latest);
    }),
    useDocument.subscribe(({ generation }, before) => {
      if (generation !== before.generation) useHierarchy.setState(useHierarchy.getInitialState());
    }),
  ];
  return () => stops.forEach((stop) => stop());
}
