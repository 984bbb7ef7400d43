import { create } from 'zustand';
import { filedAt } from '../../app/edits/folders';
import { PLACED_LISTS } from '../../app/edits/objects';
import { foldersAround } from '../../app/scene/folders';
import { findWaypoint, refKey } from '../../app/scene/lookup';
import type { ObjectRef } from '../../app/scene/types';
import { currentScene, useDocument } from '../document/document';
import { useSelection } from '../document/selection';
import { notableNodes } from './kinds';

export const ROOT_KEY = 'root';
export const TERRAIN_KEY = 'terrain';
/** A longer group starts folded, so that it does not push the others out of sight. */
const MOST_UNFOLDED = 24;
const MOST_UNFOLDED_AT_ONCE = 2000;

/** Rows are named by key: ROOT_KEY, TERRAIN_KEY, a list's name, or an object's `refKey`. */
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
  open: new Set(PLACED_LISTS),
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
  const around = foldersAround(currentScene().folders, owner || (filedAt(currentScene(), ref) ?? {}));
  for (const { id } of around) setOpen(refKey({ kind: 'folders', id }), true);
  if (around.length === 0) setOpen(owner ? 'paths' : ref.kind, true);
  useHierarchy.setState({ cursor: refKey(ref), anchor: refKey(ref) });
}

export function startRenaming(ref: ObjectRef): void {
  reveal(ref);
  useHierarchy.setState({ renaming: refKey(ref), search: '' });
}

function isInLongFoldedGroup({ kind }: ObjectRef): boolean {
  const { open, search } = useHierarchy.getState();
  return kind !== 'waypoints' && !search && !open.has(kind) && currentScene()[kind].length > MOST_UNFOLDED_AT_ONCE;
}

useSelection.subscribe(({ objects }) => {
  const latest = objects.at(-1);
  if (!latest) return;
  if (!isInLongFoldedGroup(latest)) return reveal(latest);
  // The Inspector comes first: together they would hold up the interface.
  setTimeout(() => {
    const isDue = useSelection.getState().objects === objects && useHierarchy.getState().cursor !== refKey(latest);
    if (isDue) reveal(latest);
  });
});

useDocument.subscribe(({ scene, generation }, before) => {
  if (generation === before.generation) return;
  const listed = { ...scene, nodes: notableNodes(scene) };
  const open = new Set([...PLACED_LISTS, 'variants' as const].filter((list) => listed[list].length <= MOST_UNFOLDED));
  useHierarchy.setState({ ...useHierarchy.getInitialState(), open });
});
